"""What every table is declared with."""

from sqlalchemy import JSON, ForeignKey, MetaData

metadata = MetaData()

OPTIONAL_JSON = JSON(none_as_null=True)


def belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")

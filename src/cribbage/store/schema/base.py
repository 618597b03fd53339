"""What every table is declared with."""

from sqlalchemy import ForeignKey, MetaData

metadata = MetaData()


def belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")

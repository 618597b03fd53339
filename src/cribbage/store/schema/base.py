"""What every table is declared with."""

from typing import Any

from sqlalchemy import JSON, Column, ForeignKey, Integer, MetaData, String

metadata = MetaData()

OPTIONAL_JSON = JSON(none_as_null=True)


def belongs_to(table: str, key: str = "id") -> ForeignKey:
    return ForeignKey(f"{table}.{key}", ondelete="CASCADE")


def guest_column(name: str = "guest_id", **options: Any) -> Column[str]:
    return Column(name, String, belongs_to("guests"), nullable=False, **options)


def variant_columns() -> tuple[Column[Any], ...]:
    return (
        Column("game", String, nullable=False, server_default="six-card"),
        Column("target", Integer, nullable=False, server_default="121"),
    )

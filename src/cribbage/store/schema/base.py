"""What every table is declared with."""

from typing import Any

from sqlalchemy import JSON, Column, ForeignKey, Integer, MetaData, String

metadata = MetaData()

OPTIONAL_JSON = JSON(none_as_null=True)


def belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def variant_columns() -> tuple[Column[Any], ...]:
    return (
        Column("game", String, nullable=False, server_default="six-card"),
        Column("target", Integer, nullable=False, server_default="121"),
    )

"""Ratings, and the games that made them."""

from sqlalchemy import Boolean, Column, Double, Integer, String, Table

from cribbage.store.schema.base import belongs_to, guest_column, metadata

ratings = Table(
    "ratings",
    metadata,
    guest_column(primary_key=True),
    Column("rating", Double, nullable=False, index=True),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rated_at", Double, nullable=False),
)

# With the opponent's figures, so that two guests' games can be rated again as one's.
rating_changes = Table(
    "rating_changes",
    metadata,
    guest_column(primary_key=True),
    Column("game_id", String, belongs_to("games"), primary_key=True, index=True),
    Column("rated_at", Double, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("their_rating", Double, nullable=False),
    Column("their_deviation", Double, nullable=False),
    Column("before", Double, nullable=False),
    Column("after", Double, nullable=False),
)

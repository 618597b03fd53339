"""Slow games, and the offers that lead to them."""

from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, String, Table

from cribbage.store.schema.base import OPTIONAL_JSON, belongs_to, guest_column, metadata

offers = Table(
    "offers",
    metadata,
    Column("code", String, primary_key=True),
    guest_column("host", index=True),
    Column("terms", OPTIONAL_JSON),
    # For each move. Null for no clock.
    Column("days", Integer),
    # Drawn now, so that each player sees its fingerprint before adding their value.
    Column("seed", String, nullable=False),
    Column("lapses", Double, nullable=False, index=True),
)

offer_seats = Table(
    "offer_seats",
    metadata,
    Column("code", String, belongs_to("offers", "code"), primary_key=True),
    guest_column(primary_key=True, index=True),
    # "invited", "accepted" or "declined", and the Unix time since which it has been.
    Column("state", String, nullable=False),
    Column("since", Double, nullable=False),
    # For the shuffle.
    Column("value", String, nullable=False),
)

# All but `days` and the next game's columns follow from the log, so that a list replays nothing.
slow_games = Table(
    "slow_games",
    metadata,
    Column("game_id", String, belongs_to("games"), primary_key=True),
    Column("days", Integer),
    Column("scores", JSON, nullable=False),
    Column("moved_at", Double, nullable=False),
    # When a computer player is to choose a move.
    Column("thinks", Double, index=True),
    Column("next_seed", String),
    Column("next_game", String),
)

slow_seats = Table(
    "slow_seats",
    metadata,
    Column("game_id", String, belongs_to("games"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    guest_column(),
    # Until they have seen how it ended for them.
    Column("listed", Boolean, nullable=False),
    # The number of the last action that they have seen.
    Column("seen", Integer, nullable=False),
    Column("has_note", Boolean, nullable=False),
    # While it is their turn, the number of the action that made it so.
    Column("asked", Integer),
    Column("warns", Double, index=True),
    Column("due", Double, index=True),
    # Their cards in this deal, on which they get no advice. Empty once it is over for them.
    Column("dealt", String, nullable=False),
    Column("next_value", String, nullable=False),
    Index("ix_slow_seats_listing", "guest_id", "listed"),
)

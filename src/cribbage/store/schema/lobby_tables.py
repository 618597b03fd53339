"""Who is present, and the challenges and invitations that are open."""

from sqlalchemy import Boolean, Column, Double, Index, String, Table, false

from cribbage.store.schema.base import OPTIONAL_JSON, belongs_to, guest_column, metadata

presence = Table(
    "presence",
    metadata,
    Column("guest_id", String, belongs_to("guests"), primary_key=True),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False, unique=True),
    Column("search_key", String, nullable=False, server_default=""),
    Column("playing", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    Column("absent_since", Double, index=True),
    Column("returned", Double),
    # The code of a friend's invite, while waiting for that friend.
    Column("invite", String, index=True),
    # Since when they have been looking for a game.
    Column("seeking", Double, index=True),
    Index("ix_presence_listing", "playing", "joined"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("challenger", String, belongs_to("guests"), primary_key=True),
    Column("challenged", String, belongs_to("guests"), primary_key=True, index=True),
    Column("lapses", Double, nullable=False, index=True),
    # Null for a single game of the usual kind.
    Column("terms", OPTIONAL_JSON),
)

invites = Table(
    "invites",
    metadata,
    Column("code", String, primary_key=True),
    Column("host", String, belongs_to("guests"), nullable=False, unique=True),
    Column("lapses", Double, nullable=False, index=True),
    # The host is asked before a friend is seated.
    Column("ask", Boolean, nullable=False, server_default=false()),
    Column("terms", OPTIONAL_JSON),
    # For three or four: see lobby/gatherings.py.
    Column("chairs", OPTIONAL_JSON),
)

# The friends who are told of an invitation, and have yet to answer.
invited = Table(
    "invited",
    metadata,
    Column("code", String, belongs_to("invites", "code"), primary_key=True),
    guest_column(primary_key=True, index=True),
)

# Two rows for two who were looking for a game, one from each side.
pairings = Table(
    "pairings",
    metadata,
    guest_column(primary_key=True),
    guest_column("other_id", primary_key=True, index=True),
    # "called", "accepted", or "declined", which keeps the two apart until it lapses.
    Column("state", String, nullable=False),
    Column("lapses", Double, nullable=False),
)

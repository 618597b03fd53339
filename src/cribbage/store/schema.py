"""The tables as they are today. Any change needs a migration, and a test compares the two.

Columns ending `_at` are Unix times. Other times are on the site's clock (see clock.py).
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
)

metadata = MetaData()


def _belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


site = Table(
    "site",
    metadata,
    Column("id", String, primary_key=True),
    Column("seconds", Double, nullable=False),
)

guests = Table(
    "guests",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("named", Boolean, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("banned", Boolean, nullable=False),
    # Set by an operator's command, so that running servers take notice.
    Column("edited", Boolean, nullable=False, index=True),
    Column("quincy_game", String),
    Column("match_game", String),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    Column("guest_id", String, _belongs_to("guests"), nullable=False, index=True),
)

shuns = Table(
    "shuns",
    metadata,
    Column("guest_id", String, _belongs_to("guests"), primary_key=True),
    Column("other_id", String, _belongs_to("guests"), primary_key=True, index=True),
    Column("kind", String, primary_key=True),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    # Quincy's level, or "online".
    Column("opponent", String, nullable=False),
    Column("seed", String, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("started", Double, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", String, _belongs_to("games"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("guest_id", String, ForeignKey("guests.id", ondelete="SET NULL"), index=True),
    Column("name", String, nullable=False),
    # Games won over this run of rematches, this one included once it ends.
    Column("tally", Integer, nullable=False),
    Column("rematch", Boolean, nullable=False),
)

actions = Table(
    "actions",
    metadata,
    Column("game_id", String, _belongs_to("games"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", String, nullable=False),
    Column("made", Double, nullable=False),
    sqlite_with_rowid=False,
)

# Derived from a game's actions when it ends, so that Statistics replays nothing.
summaries = Table(
    "summaries",
    metadata,
    Column("guest_id", String, _belongs_to("guests"), primary_key=True),
    Column("ended_at", Double, primary_key=True),
    Column("game_id", String, _belongs_to("games"), primary_key=True, index=True),
    Column("opponent", String, nullable=False),
    # 1 won, -1 lost, 0 abandoned.
    Column("outcome", Integer, nullable=False),
    # 0 none, 1 skunk, 2 double.
    Column("skunk", Integer, nullable=False),
    Column("aided", Integer, nullable=False),
    Column("mine", Integer, nullable=False),
    Column("theirs", Integer, nullable=False),
    Column("muggins_lost", Integer, nullable=False),
    # Such as "29 5C 5D 5H JS 5S": two digits first, so that the greatest text is the best hand.
    Column("best_hand", String),
    *(
        Column(f"{part}_{measure}", Integer, nullable=False)
        for part in ("dealer_play", "dealer_hand", "crib", "pone_play", "pone_hand")
        for measure in ("points", "deals")
    ),
    sqlite_with_rowid=False,
)

servers = Table(
    "servers",
    metadata,
    Column("id", String, primary_key=True),
    Column("beat", Double, nullable=False),
)

sockets = Table(
    "sockets",
    metadata,
    Column("id", String, primary_key=True),
    Column("server_id", String, nullable=False, index=True),
    Column("guest_id", String, _belongs_to("guests"), nullable=False, index=True),
    Column("in_lobby", Boolean, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("guest_id", String, _belongs_to("guests"), primary_key=True),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False, unique=True),
    Column("playing", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    Column("absent_since", Double, index=True),
    Column("returned", Double),
    # The code of a friend's invite, while waiting for that friend.
    Column("invite", String, index=True),
    Index("ix_presence_listing", "playing", "joined"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("challenger", String, _belongs_to("guests"), primary_key=True),
    Column("challenged", String, _belongs_to("guests"), primary_key=True, index=True),
    Column("lapses", Double, nullable=False, index=True),
)

invites = Table(
    "invites",
    metadata,
    Column("code", String, primary_key=True),
    Column("host", String, _belongs_to("guests"), nullable=False, unique=True),
    Column("lapses", Double, nullable=False, index=True),
)

"""Games, their seats and logs, and a summary of each one that is over."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    false,
    text,
)

from cribbage.store.schema.base import OPTIONAL_JSON, belongs_to, metadata, variant_columns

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
    # The game at whose end this one was agreed.
    Column("rematch_of", String),
    # Played without the server, which cannot vouch for its cards.
    Column("on_device", Boolean, nullable=False, server_default=false()),
    # The match as it stood when this game began.
    Column("match", OPTIONAL_JSON),
    # That of any computer player at an online table.
    Column("level", String),
    Column("rated", Boolean, nullable=False, server_default=false()),
    # The code of the link that filled this table, by which others can watch.
    Column("link", String),
    # The id of the club whose night it belongs to.
    Column("club", String),
    Index(
        "ix_games_link",
        "link",
        sqlite_where=text("link IS NOT NULL"),
        postgresql_where=text("link IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", String, belongs_to("games"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("guest_id", String, ForeignKey("guests.id", ondelete="SET NULL"), index=True),
    Column("name", String, nullable=False),
    # Games won over this run of rematches, this one included once it ends.
    Column("tally", Integer, nullable=False),
    Column("rematch", Boolean, nullable=False),
    # "computer" or "online" while this is its guest's current game of that kind, even once over.
    Column("active", String),
    Index(
        "ix_seats_active",
        "guest_id",
        "active",
        unique=True,
        sqlite_where=text("active IS NOT NULL"),
        postgresql_where=text("active IS NOT NULL"),
    ),
)

actions = Table(
    "actions",
    metadata,
    Column("game_id", String, belongs_to("games"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", String, nullable=False),
    Column("made", Double, nullable=False),
    sqlite_with_rowid=False,
)

# Made when a game ends or its player leaves it, so that Statistics replays nothing.
summaries = Table(
    "summaries",
    metadata,
    Column("guest_id", String, belongs_to("guests"), primary_key=True),
    Column("ended_at", Double, primary_key=True),
    Column("game_id", String, belongs_to("games"), primary_key=True, index=True),
    Column("opponent", String, nullable=False),
    *variant_columns(),
    # 1 won, -1 lost, 0 abandoned.
    Column("outcome", Integer, nullable=False),
    # 0 none, 1 skunk, 2 double.
    Column("skunk", Integer, nullable=False),
    Column("aided", Integer, nullable=False),
    Column("mine", Integer, nullable=False),
    # With three, the better of the other two.
    Column("theirs", Integer, nullable=False),
    # By side, only where there are three.
    Column("scores", OPTIONAL_JSON),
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

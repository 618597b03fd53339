"""The tables behind reviews, practice and a guest's own data."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
)

from cribbage.store.schema.base import belongs_to, guest_column, metadata, variant_columns


def _game(*, key: bool) -> Column[str]:
    return Column(
        "game_id", String, belongs_to("games"), primary_key=key, nullable=False, index=True
    )


# One for each of `summaries`, once the game has been graded. Aided choices are left out.
grades = Table(
    "grades",
    metadata,
    guest_column(primary_key=True),
    Column("ended_at", Double, primary_key=True),
    _game(key=True),
    *variant_columns(),
    *(
        Column(f"{part}_{measure}", kind, nullable=False)
        for part in ("discards", "plays")
        for measure, kind in (("made", Integer), ("sound", Integer), ("weight", Double))
    ),
    Column("engine", Integer, nullable=False, server_default="1"),
    sqlite_with_rowid=False,
)

# Running totals of the cards dealt, over the usual games in `grades`.
tallies = Table(
    "tallies",
    metadata,
    guest_column(primary_key=True),
    Column("online", Boolean, primary_key=True),
    Column("mine", Boolean, primary_key=True),
    Column("measure", String, primary_key=True),
    Column("draws", Integer, nullable=False),
    Column("seen", Integer, nullable=False),
    Column("mean", Double, nullable=False),
    Column("variance", Double, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    guest_column(primary_key=True),
    Column("id", String, primary_key=True),
    _game(key=False),
    Column("ended_at", Double, nullable=False),
    Column("position", JSON, nullable=False),
    Column("chosen", String, nullable=False),
    # Right answers in a row.
    Column("solved", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
)

daily_answers = Table(
    "daily_answers",
    metadata,
    guest_column(primary_key=True),
    Column("day", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("mark", String, nullable=False),
)

# Each day's puzzles as they were first set, so that no later engine changes what was answered.
daily_sets = Table(
    "daily_sets",
    metadata,
    Column("day", String, primary_key=True),
    Column("kind", String, primary_key=True),
    Column("positions", JSON, nullable=False),
)

imports = Table(
    "imports",
    metadata,
    guest_column(primary_key=True),
    # From the record's content, so that a game imported twice is kept once.
    Column("id", String, primary_key=True),
    Column("imported_at", Double, nullable=False),
    *variant_columns(),
    Column("heading", JSON, nullable=False),
    # Compressed with zlib.
    Column("record", LargeBinary, nullable=False),
    Index("ix_imports_listing", "guest_id", "imported_at", "id"),
)

move_codes = Table(
    "move_codes",
    metadata,
    guest_column(primary_key=True),
    Column("hash", String, nullable=False, unique=True),
    Column("lapses_at", Double, nullable=False),
    # The guest who has typed it. They alone may try again if the move is interrupted.
    Column("taken_by", String),
)

"""Grades, practice, imported games and move codes."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _guests_table(name: str, key: tuple[str, ...], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("guest_id", sa.String(), nullable=False),
        *parts,
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", *key),
        sqlite_with_rowid=name != "grades",
    )


def upgrade() -> None:
    _guests_table(
        "grades",
        ("ended_at", "game_id"),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("discards_made", sa.Integer(), nullable=False),
        sa.Column("discards_sound", sa.Integer(), nullable=False),
        sa.Column("discards_weight", sa.Double(), nullable=False),
        sa.Column("plays_made", sa.Integer(), nullable=False),
        sa.Column("plays_sound", sa.Integer(), nullable=False),
        sa.Column("plays_weight", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
    )
    op.create_index("ix_grades_game_id", "grades", ["game_id"])
    _guests_table(
        "tallies",
        ("online", "mine", "measure"),
        sa.Column("online", sa.Boolean(), nullable=False),
        sa.Column("mine", sa.Boolean(), nullable=False),
        sa.Column("measure", sa.String(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("seen", sa.Integer(), nullable=False),
        sa.Column("mean", sa.Double(), nullable=False),
        sa.Column("variance", sa.Double(), nullable=False),
    )
    _guests_table(
        "puzzles",
        ("id",),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("position", sa.JSON(), nullable=False),
        sa.Column("chosen", sa.String(), nullable=False),
        sa.Column("solved", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
    )
    op.create_index("ix_puzzles_game_id", "puzzles", ["game_id"])
    _guests_table(
        "daily_answers",
        ("day", "number"),
        sa.Column("day", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("mark", sa.String(), nullable=False),
    )
    _guests_table(
        "imports",
        ("id",),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("imported_at", sa.Double(), nullable=False),
        sa.Column("heading", sa.JSON(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
    )
    op.create_index("ix_imports_listing", "imports", ["guest_id", "imported_at", "id"])
    _guests_table(
        "move_codes",
        (),
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("lapses_at", sa.Double(), nullable=False),
        sa.Column("taken_by", sa.String()),
        sa.UniqueConstraint("hash"),
    )

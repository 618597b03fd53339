"""Clubs and their nights."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def _key(name: str = "id", kind: Any = sa.String) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _owner(name: str, table: str, **options: Any) -> sa.Column[Any]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, owner, nullable=False, **options)


def upgrade() -> None:
    op.add_column("games", sa.Column("club", sa.String))
    op.create_table(
        "clubs",
        _key(),
        sa.Column("code", sa.String, nullable=False, unique=True),
        *_columns(sa.String, "name"),
        *_columns(sa.Integer, "season", "version"),
    )
    op.create_table(
        "club_members",
        _key(),
        _owner("club_id", "clubs", index=True),
        sa.Column("guest_id", sa.String, sa.ForeignKey("guests.id", ondelete="SET NULL")),
        *_columns(sa.String, "name"),
        *_columns(sa.Boolean, "is_organiser", "is_removed"),
        *_columns(sa.Double, "joined_at"),
        sa.UniqueConstraint("guest_id", "club_id"),
    )
    op.create_table(
        "club_nights",
        _key(),
        _owner("club_id", "clubs", index=True),
        *_columns(sa.String, "title", "venue", "odd", "stage"),
        *_columns(sa.Integer, "season", "games_each", "last_number"),
        *_columns(sa.Integer, "best_of", nullable=True),
        *_columns(sa.Double, "opened_at"),
        *_columns(sa.Boolean, "is_imported", "is_closed", "is_over"),
    )
    op.create_table(
        "club_entries",
        _owner("night_id", "club_nights", primary_key=True),
        _key("member"),
        *_columns(sa.String, "where"),
        *_columns(sa.Integer, "arrival", "missed"),
        *_columns(sa.Integer, "seed", nullable=True),
        *_columns(sa.Boolean, "is_away"),
    )
    op.create_table(
        "club_games",
        _owner("night_id", "club_nights", primary_key=True),
        _key("number", sa.Integer),
        *_columns(sa.String, "one", "state"),
        *_columns(sa.String, "two", "how", "answered", "link", nullable=True),
        *_columns(sa.Integer, "round", "table"),
        *_columns(sa.Integer, "winner", "loser_score", nullable=True),
        *_columns(sa.Boolean, "is_knockout", "is_forfeit"),
        sa.Column("lapses", sa.Double, index=True),
    )
    op.create_table(
        "club_corrections",
        _owner("night_id", "club_nights", primary_key=True),
        _key("number", sa.Integer),
        *_columns(sa.Double, "made_at"),
        *_columns(sa.String, "organiser", "ruling", "one"),
        *_columns(sa.String, "two", nullable=True),
        *_columns(sa.Integer, "winner_before", "loser_score_before", nullable=True),
        *_columns(sa.Integer, "winner", "loser_score", nullable=True),
    )

"""Clubs, their members and their nights. `competition/club/night.py` explains a night's columns."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    String,
    Table,
    UniqueConstraint,
)

from cribbage.store.schema.base import belongs_to, metadata

clubs = Table(
    "clubs",
    metadata,
    Column("id", String, primary_key=True),
    Column("code", String, nullable=False, unique=True),
    Column("name", String, nullable=False),
    Column("season", Integer, nullable=False),
    # Goes up with every change, which is how each server knows to send it again.
    Column("version", Integer, nullable=False),
)

# A member stays for as long as the club does, as results name them.
club_members = Table(
    "club_members",
    metadata,
    Column("id", String, primary_key=True),
    Column("club_id", String, belongs_to("clubs"), nullable=False, index=True),
    # Null for someone with no phone.
    Column("guest_id", String, ForeignKey("guests.id", ondelete="SET NULL")),
    Column("name", String, nullable=False),
    Column("is_organiser", Boolean, nullable=False),
    Column("is_removed", Boolean, nullable=False),
    Column("joined_at", Double, nullable=False),
    UniqueConstraint("guest_id", "club_id"),
)

club_nights = Table(
    "club_nights",
    metadata,
    Column("id", String, primary_key=True),
    Column("club_id", String, belongs_to("clubs"), nullable=False, index=True),
    Column("season", Integer, nullable=False),
    Column("title", String, nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("is_imported", Boolean, nullable=False),
    Column("games_each", Integer, nullable=False),
    Column("venue", String, nullable=False),
    Column("odd", String, nullable=False),
    Column("best_of", Integer),
    Column("stage", String, nullable=False),
    Column("is_closed", Boolean, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("last_number", Integer, nullable=False),
)

club_entries = Table(
    "club_entries",
    metadata,
    Column("night_id", String, belongs_to("club_nights"), primary_key=True),
    Column("member", String, primary_key=True),
    Column("arrival", Integer, nullable=False),
    Column("where", String, nullable=False),
    Column("missed", Integer, nullable=False),
    Column("is_away", Boolean, nullable=False),
    Column("seed", Integer),
)

club_games = Table(
    "club_games",
    metadata,
    Column("night_id", String, belongs_to("club_nights"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("table", Integer, nullable=False),
    Column("one", String, nullable=False),
    Column("two", String),
    Column("is_knockout", Boolean, nullable=False),
    Column("state", String, nullable=False),
    Column("how", String),
    Column("winner", Integer),
    Column("loser_score", Integer),
    Column("is_forfeit", Boolean, nullable=False),
    Column("answered", String),
    Column("lapses", Double, index=True),
    Column("link", String),
)

# What organisers have done to results. It names members by id, so it holds nothing to erase.
club_corrections = Table(
    "club_corrections",
    metadata,
    Column("night_id", String, belongs_to("club_nights"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("made_at", Double, nullable=False),
    Column("organiser", String, nullable=False),
    Column("ruling", String, nullable=False),
    Column("one", String, nullable=False),
    Column("two", String),
    Column("winner_before", Integer),
    Column("loser_score_before", Integer),
    Column("winner", Integer),
    Column("loser_score", Integer),
)

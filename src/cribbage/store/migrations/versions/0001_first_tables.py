"""Guests, games and the lobby."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("opponent", sa.String(), nullable=False),
        sa.Column("seed", sa.String(), nullable=False),
        sa.Column("rules", sa.JSON(), nullable=False),
        sa.Column("started", sa.Double(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "guests",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("named", sa.Boolean(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("banned", sa.Boolean(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("quincy_game", sa.String(), nullable=True),
        sa.Column("match_game", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_guests_edited"), "guests", ["edited"])
    op.create_table(
        "servers",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("beat", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "site",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "actions",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("made", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "challenges",
        sa.Column("challenger", sa.String(), nullable=False),
        sa.Column("challenged", sa.String(), nullable=False),
        sa.Column("lapses", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["challenged"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["challenger"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("challenger", "challenged"),
    )
    op.create_index(op.f("ix_challenges_challenged"), "challenges", ["challenged"])
    op.create_index(op.f("ix_challenges_lapses"), "challenges", ["lapses"])
    op.create_table(
        "invites",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("host", sa.String(), nullable=False),
        sa.Column("lapses", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["host"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("code"),
        sa.UniqueConstraint("host"),
    )
    op.create_index(op.f("ix_invites_lapses"), "invites", ["lapses"])
    op.create_table(
        "presence",
        sa.Column("guest_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("playing", sa.Boolean(), nullable=False),
        sa.Column("joined", sa.Double(), nullable=False),
        sa.Column("absent_since", sa.Double(), nullable=True),
        sa.Column("returned", sa.Double(), nullable=True),
        sa.Column("invite", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id"),
        sa.UniqueConstraint("name_key"),
    )
    op.create_index(op.f("ix_presence_absent_since"), "presence", ["absent_since"])
    op.create_index(op.f("ix_presence_invite"), "presence", ["invite"])
    op.create_index("ix_presence_listing", "presence", ["playing", "joined"])
    op.create_table(
        "seats",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("guest_id", sa.String(), nullable=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("tally", sa.Integer(), nullable=False),
        sa.Column("rematch", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("game_id", "seat"),
    )
    op.create_index(op.f("ix_seats_guest_id"), "seats", ["guest_id"])
    op.create_table(
        "shuns",
        sa.Column("guest_id", sa.String(), nullable=False),
        sa.Column("other_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["other_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "other_id", "kind"),
    )
    op.create_index(op.f("ix_shuns_other_id"), "shuns", ["other_id"])
    op.create_table(
        "sockets",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("server_id", sa.String(), nullable=False),
        sa.Column("guest_id", sa.String(), nullable=False),
        sa.Column("in_lobby", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_sockets_guest_id"), "sockets", ["guest_id"])
    op.create_index(op.f("ix_sockets_server_id"), "sockets", ["server_id"])
    op.create_table(
        "summaries",
        sa.Column("guest_id", sa.String(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("opponent", sa.String(), nullable=False),
        sa.Column("outcome", sa.Integer(), nullable=False),
        sa.Column("skunk", sa.Integer(), nullable=False),
        sa.Column("aided", sa.Integer(), nullable=False),
        sa.Column("mine", sa.Integer(), nullable=False),
        sa.Column("theirs", sa.Integer(), nullable=False),
        sa.Column("muggins_lost", sa.Integer(), nullable=False),
        sa.Column("best_hand", sa.String(), nullable=True),
        sa.Column("dealer_play_points", sa.Integer(), nullable=False),
        sa.Column("dealer_play_deals", sa.Integer(), nullable=False),
        sa.Column("dealer_hand_points", sa.Integer(), nullable=False),
        sa.Column("dealer_hand_deals", sa.Integer(), nullable=False),
        sa.Column("crib_points", sa.Integer(), nullable=False),
        sa.Column("crib_deals", sa.Integer(), nullable=False),
        sa.Column("pone_play_points", sa.Integer(), nullable=False),
        sa.Column("pone_play_deals", sa.Integer(), nullable=False),
        sa.Column("pone_hand_points", sa.Integer(), nullable=False),
        sa.Column("pone_hand_deals", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "ended_at", "game_id"),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_summaries_game_id"), "summaries", ["game_id"])
    op.create_table(
        "tokens",
        sa.Column("hash", sa.String(), nullable=False),
        sa.Column("guest_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("hash"),
    )
    op.create_index(op.f("ix_tokens_guest_id"), "tokens", ["guest_id"])
    site = sa.table("site", sa.column("id"), sa.column("seconds"))
    op.bulk_insert(site, [{"id": secrets.token_hex(4), "seconds": 0.0}])

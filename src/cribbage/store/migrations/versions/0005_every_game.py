"""The other games, matches, tables of three and four, and which protocol each socket speaks."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", sa.Column("match", sa.JSON()))
    op.add_column("games", sa.Column("level", sa.String()))
    for table, column, kind, default in (
        ("summaries", "game", sa.String(), "six-card"),
        ("summaries", "target", sa.Integer(), "121"),
        ("sockets", "protocol", sa.Integer(), "1"),
    ):
        op.add_column(table, sa.Column(column, kind, nullable=False, server_default=default))
    op.add_column("challenges", sa.Column("terms", sa.JSON()))
    op.add_column("invites", sa.Column("terms", sa.JSON()))
    op.add_column("invites", sa.Column("chairs", sa.JSON()))

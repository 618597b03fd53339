"""Invitations that ask their host, the game that a rematch follows, and a key for searching."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column(
        "invites", sa.Column("ask", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("games", sa.Column("rematch_of", sa.String()))
    op.add_column(
        "presence", sa.Column("search_key", sa.String(), nullable=False, server_default="")
    )
    # Near enough until each player's next visit, which writes the row afresh.
    op.execute("UPDATE presence SET search_key = name_key")

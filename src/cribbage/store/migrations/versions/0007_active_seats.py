"""A guest's current games become their active seats, and the site keeps the lobby's counts."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_DROPS_COLUMNS = (3, 35)


def upgrade() -> None:
    op.add_column("seats", sa.Column("active", sa.String()))
    dialect = op.get_bind().dialect
    for kind, column in (("computer", "quincy_game"), ("online", "match_game")):
        op.execute(
            f"UPDATE seats SET active = '{kind}'"
            f" WHERE (guest_id, game_id) IN (SELECT id, {column} FROM guests)"
        )
        # An older SQLite could only rebuild the table, and the column does no harm.
        if dialect.name != "sqlite" or (dialect.server_version_info or ()) >= _DROPS_COLUMNS:
            op.execute(f"ALTER TABLE guests DROP COLUMN {column}")
    only = sa.text("active IS NOT NULL")
    op.create_index(
        "ix_seats_active",
        "seats",
        ["guest_id", "active"],
        unique=True,
        sqlite_where=only,
        postgresql_where=only,
    )
    for column in ("free", "playing"):
        op.add_column("site", sa.Column(column, sa.Integer(), nullable=False, server_default="0"))

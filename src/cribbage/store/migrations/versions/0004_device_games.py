"""Games played on a device, and when each guest last erased their history."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("on_device", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("guests", sa.Column("erased_at", sa.Double()))

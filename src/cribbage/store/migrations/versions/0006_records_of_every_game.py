"""Which game each grade and each import is of, and the scores of a game with three sides."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("summaries", sa.Column("scores", sa.JSON()))
    for table in ("grades", "imports"):
        for column, kind, default in (
            ("game", sa.String(), "six-card"),
            ("target", sa.Integer(), "121"),
        ):
            op.add_column(table, sa.Column(column, kind, nullable=False, server_default=default))

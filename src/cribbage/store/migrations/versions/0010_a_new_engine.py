"""Which engine made a grade, and each day's puzzles as they were set.

Until now a day's puzzles were worked out from the date and the engine, which then changed. The file
beside this one has those that the old engine set, and each that somebody answered is stored.
"""

import gzip
import json
from pathlib import Path

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_KINDS = ["discards"] * 5 + ["pegging"] * 3 + ["endgame"] * 3


def upgrade() -> None:
    op.add_column("grades", sa.Column("engine", sa.Integer, nullable=False, server_default="1"))
    daily_sets = op.create_table(
        "daily_sets",
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("positions", sa.JSON, nullable=False),
    )
    answers = op.get_bind().execute(sa.text("SELECT DISTINCT day, number FROM daily_answers"))
    if answered := sorted({(day, _KINDS[number]) for day, number in answers}):
        sets = json.loads(gzip.decompress(Path(__file__).with_suffix(".json.gz").read_bytes()))
        rows = [{"day": d, "kind": k, "positions": sets[d][k]} for d, k in answered if d in sets]
        op.bulk_insert(daily_sets, rows)

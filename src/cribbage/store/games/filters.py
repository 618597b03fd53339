"""Conditions that the lists and the sums of a guest's games share."""

from sqlalchemy import ColumnElement, Table, and_, select, true

from cribbage.rules.variants import VARIANTS, Variant
from cribbage.store.schema import games, summaries

_GOES_ON_WITHOUT_ONE = sorted({variant.game for variant in VARIANTS if variant.seats > 2})

STILL_IN_PLAY = and_(
    summaries.c.game.in_(_GOES_ON_WITHOUT_ONE),
    select(games.c.id)
    .where(games.c.id == summaries.c.game_id, games.c.ended_at.is_(None))
    .correlate(summaries)
    .exists(),
)
"""The summary of a guest who left a table that plays on. Its cards must stay hidden."""


def is_of(table: Table, variant: Variant | None) -> ColumnElement[bool]:
    """None stands for every game."""
    if variant is None:
        return true()
    return and_(table.c.game == variant.game, table.c.target == variant.target)

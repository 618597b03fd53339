"""How master varies his card, so that an opponent who knows his ways gains little by it."""

from collections.abc import Sequence

import numpy as np

from cribbage.engine.kernels.hands import HOW_MANY, hand_number
from cribbage.engine.kernels.mixing import readiness, width_at
from cribbage.engine.kernels.search import POINT
from cribbage.engine.master.beliefs import follow, role_of
from cribbage.engine.master.board import board_for, holes_of
from cribbage.engine.master.pegging import PlayOption, own_count
from cribbage.engine.master.stances import stances_by_count
from cribbage.engine.position import Position
from cribbage.engine.tables import EVEN, LEAN, Tables
from cribbage.rules.cards import Card

_DEAREST_PEG = 0.03
"""Where a peg is worth more of a win than this, he strays no further for it."""
_ORDINARY_NEED = 8
"""The leans are for a play in which nobody pegs out."""


def card_odds(
    tables: Tables, position: Position, options: Sequence[PlayOption]
) -> dict[Card, float]:
    """His chance of laying each rank, under the first of its cards among these options."""
    (a_peg, is_ordinary), (node, _) = manner(tables, position), follow(tables.graph, position)
    width = width_at(tables.graph, node, is_ordinary)
    ranks = [card.rank - 1 for card in position.hand]
    points: dict[int, tuple[Card, float]] = {}
    for option in options:
        rank, rest = option.card.rank - 1, ranks.copy()
        rest.remove(rank)
        place = tables.graph.choice[node] + rank * HOW_MANY[len(rest)] + hand_number(rest)
        lean = LEAN * float(tables.leans[place]) if is_ordinary and rest else 0.0
        points.setdefault(rank, (option.card, option.merit / a_peg + lean))
    best = max(worth for _, worth in points.values())
    odds = np.array([readiness(best - worth, width) for _, worth in points.values()])
    return dict(zip([card for card, _ in points.values()], odds / odds.sum(), strict=True))


def manner(tables: Tables, position: Position) -> tuple[float, bool]:
    """What a point is worth to him here, and whether `Tables.leans` apply."""
    holes, count = holes_of(position.variant, position.scores), own_count(tables, position)
    board, role = board_for(tables, position), role_of(position)
    stance, a_peg = (of[count] for of in stances_by_count(board, role, holes, len(position.hand)))
    is_ordinary = stance == EVEN and min(position.needs) >= _ORDINARY_NEED
    return min(float(a_peg), _DEAREST_PEG) + POINT, bool(is_ordinary)

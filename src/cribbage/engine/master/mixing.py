"""How master varies his card, so that an opponent who knows his ways gains little by it."""

from dataclasses import replace

import numpy as np

from cribbage.engine.kernels.hands import HOW_MANY, hand_number
from cribbage.engine.kernels.mixing import readiness, width_at
from cribbage.engine.kernels.search import POINT
from cribbage.engine.master.beliefs import Belief, believe, own_count, role_of
from cribbage.engine.master.board import board_for, holes_of
from cribbage.engine.master.stances import stances_by_count
from cribbage.engine.master.unseen_cards import HELD, numbered, unseen_but
from cribbage.engine.position import Position
from cribbage.engine.tables import EVEN, Tables

_DEAREST_PEG = 0.03
"""Where a peg is worth more of a win than this, he strays no further for it."""
_ORDINARY_NEED = 17
"""The leans are for a play for plain points, and any nearer one peg may decide the game."""
_HEEDED = 0.25
"""Of what the starter says about their ranks. They see it too, and could foresee his answer."""


def belief_for_mixing(tables: Tables, position: Position) -> Belief:
    """Where he has leans, nearly as if the starter were still in the pack."""
    assert position.starter is not None
    belief, (_, is_ordinary) = believe(tables, position), manner(tables, position)
    if not is_ordinary:
        return belief
    rank = position.starter.rank - 1
    others = unseen_but(numbered(position.seen))[rank].sum()
    less_likely = np.maximum(1 + others - HELD[belief.size][:, rank], 1) / (1 + others)
    chance = belief.chance / less_likely ** (1 - _HEEDED)
    return replace(belief, chance=chance / chance.sum())


def rank_odds(
    tables: Tables, position: Position, node: int, merits: dict[int, float]
) -> dict[int, float]:
    """His chance of laying each rank, from its merit in the search. An ace is 1."""
    a_peg, is_ordinary = manner(tables, position)
    points = {rank: merit / a_peg for rank, merit in merits.items()}
    if is_ordinary:
        for rank in points:
            rest = [card.rank - 1 for card in position.hand]
            rest.remove(rank - 1)
            place = (rank - 1) * HOW_MANY[len(rest)] + hand_number(rest)
            points[rank] += tables.lean(int(tables.graph.choice[node] + place))
    best, width = max(points.values()), width_at(tables.graph, node, is_ordinary)
    odds = {rank: readiness(best - worth, width) for rank, worth in points.items()}
    return {rank: each / sum(odds.values()) for rank, each in odds.items()}


def manner(tables: Tables, position: Position) -> tuple[float, bool]:
    """What a point is worth to him here, and whether `Tables.leans` apply."""
    holes, count = holes_of(position.variant, position.scores), own_count(tables, position)
    board, role = board_for(tables, position), role_of(position)
    stance, a_peg = (of[count] for of in stances_by_count(board, role, holes, len(position.hand)))
    is_ordinary = stance == EVEN and min(position.needs) >= _ORDINARY_NEED
    return min(float(a_peg), _DEAREST_PEG) + POINT, bool(is_ordinary)

"""What the play can be solved for: pegs at a price, or the last holes of the game."""

import numpy as np

from cribbage.engine.compiler.jit import Ints
from cribbage.engine.kernels.graph import NONE, Graph
from cribbage.engine.kernels.hands import DEALER, PONE, RANKS
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.lab.kernels.goal import Goal
from cribbage.lab.kernels.tails import LANES, fill_tails

A_POINT = 4
"""What a peg is worth in the even stance. Worths are whole numbers, which keeps `tails` small."""
A_WIN = 100


def for_pegs(graph: Graph, pones_share: float) -> Goal:
    """Pone's pegs have this share of the worth of both players'."""
    price, pegs = round(2 * A_POINT * pones_share), np.arange(MOST_PEGS + 1)
    worth = price * pegs[:, None] - (2 * A_POINT - price) * pegs
    return _goal(graph, worth, np.zeros_like(worth))


def for_pegging_out(graph: Graph, needs: tuple[int, int]) -> Goal:
    """Pone, who counts first, wins unless the dealer pegs out. MOST_PEGS is out of pone's reach."""
    pones, dealers = needs
    worth = np.pad(np.full((pones + 1, dealers), A_WIN), ((0, 0), (0, 1)))
    layer = dealers * (pones < MOST_PEGS) * np.arange(pones)[:, None] + np.arange(dealers)
    return _goal(graph, worth, np.pad(layer, (0, 1), constant_values=layer.max() + 1))


def nearer(goal: Goal, needs: tuple[int, int]) -> Goal:
    """The same goal, for players who have already pegged all but these needs."""
    left = np.s_[goal.needs[PONE] - needs[PONE] :, goal.needs[DEALER] - needs[DEALER] :]
    return goal._replace(needs=needs, worth=goal.worth[left].copy(), layer=goal.layer[left].copy())


def for_nothing(goal: Goal) -> Goal:
    """Every line is worth 1, so that a sweep adds up the weight of the hands met."""
    worth = np.ones((MOST_PEGS + 1, MOST_PEGS + 1), dtype=np.float32)
    layer, tails = np.zeros(worth.shape, dtype=np.int64), np.zeros_like(goal.tails[:1])
    return Goal((MOST_PEGS, MOST_PEGS), worth, layer, goal.row, tails)


def _goal(graph: Graph, worth: Ints, layer: Ints) -> Goal:
    is_tail = (graph.cards.max(axis=1) == 2) & (graph.cards.min(axis=1) <= 1)
    goal = Goal(
        needs=(worth.shape[0] - 1, worth.shape[1] - 1),
        worth=worth.astype(np.float32),
        layer=layer.astype(np.int64),
        row=np.where(is_tail, is_tail.cumsum() - 1, NONE),
        tails=np.zeros((layer.max() + 1, is_tail.sum(), RANKS, 2, LANES), dtype=np.int8),
    )
    for first in np.unique(layer, return_index=True)[1].tolist():
        fill_tails(graph, goal, divmod(first, layer.shape[1]))
    return goal

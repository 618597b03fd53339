"""The last choice of a play: one player has two cards, and the other one or none.

There are too many ways to come here to keep a policy for each, so the choice is made on the spot,
as the best answer to the cards that the other may hold.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, PONE, RANKS
from cribbage.engine.master.unseen_cards import HELD
from cribbage.lab.kernels.goal import Goal, pegged

PAIRS = len(HANDS[2])
LOW, HIGH = (np.ascontiguousarray(ranks) for ranks in HANDS[2].T)
LANES = 96
"""A row of pairs is padded to this, which lets its loops be vectorised."""

_HELD = np.zeros((RANKS, LANES), dtype=np.float32)
_HELD[:, :PAIRS] = HELD[2].T
_ZERO, _HALF, _TINY = np.float32(0), np.float32(0.5), np.float32(1e-20)


class Tails(NamedTuple):
    """An order is 0 for the lower card first, and 1 for the higher."""

    habit: Floats
    """[role]: how often that player follows `usual`, and does not answer."""
    usual: Floats
    """[row, pair]: the chance of order 0, or NONE where there is nothing to guess."""
    tolerance: float
    """Two orders nearer in worth than this are mixed."""
    laid: Floats
    """[row, order, pair]: how often it was chosen, over a sweep for its holder."""
    room: Floats
    """[row, pair]: four rows to work in."""


@kernel
def fill_tails(graph: Graph, goal: Goal, pegs: tuple[int, int]) -> None:
    """For the layer of these pegs."""
    for node in range(len(graph.turn)):
        if goal.row[node] == NONE:
            continue
        holder = PONE if graph.cards[node, PONE] == 2 else DEALER
        added = goal.tails[goal.layer[pegs], goal.row[node]]
        for other in range(RANKS):
            for pair in range(PAIRS):
                low, high = LOW[pair], HIGH[pair]
                one, knew = _play_out(graph, goal, node, holder, low, high, other, pegs)
                two, _ = _play_out(graph, goal, node, holder, high, low, other, pegs)
                if knew:
                    one = two = max(one, two) if holder == PONE else min(one, two)
                added[other, 0, pair] = one - goal.worth[pegs]
                added[other, 1, pair] = two - goal.worth[pegs]


@kernel
def _play_out(
    graph: Graph,
    goal: Goal,
    node: int,
    holder: int,
    first: int,
    second: int,
    other: int,
    pegs: tuple[int, int],
) -> tuple[float, bool]:
    """The worth, and whether the other had no card left when the holder came to choose."""
    knew = False
    while node != NONE and graph.cards[node, PONE] + graph.cards[node, DEALER]:
        mover, fitting = wide(graph.turn[node]), graph.fitting[node]
        size = graph.cards[node, mover]
        if mover == holder and size == 2:
            knew = not graph.cards[node, 1 - holder]
            if second < fitting <= first:
                first, second = second, first
        move = other if mover != holder else first if size == 2 else second
        if not size or move >= fitting:
            move = PASS
        pegs = pegged(goal, pegs, mover, wide(graph.points[node, move]))
        node = wide(graph.child[node, move])
    return goal.worth[pegs], knew


@kernel
def play_tail(
    graph: Graph,
    goal: Goal,
    t: Tails,
    node: int,
    role: int,
    reach: tuple[Floats, Floats],
    left: Floats,
    pegs: tuple[int, int],
    chance: float,
    worth: Floats,
) -> None:
    """Fill `worth[hand]` for the role. `reach[role][hand]` and `left` are as in a sweep."""
    holder, row = PONE if graph.cards[node, PONE] == 2 else DEALER, goal.row[node]
    added, base = goal.tails[goal.layer[pegs], row], goal.worth[pegs]
    held, others = reach[holder], reach[1 - holder]
    one, two, met, ways = t.room[0], t.room[1], t.room[2], t.room[3]
    # Each card of the pair leaves one fewer of its rank for the other player, if they have one.
    ranks, taken = (RANKS, np.float32(1)) if graph.cards[node, 1 - holder] else (1, _ZERO)
    for pair in range(LANES):
        one[pair] = two[pair] = met[pair] = 0
    for rank in range(ranks):
        theirs, unlaid = others[rank], left[rank] if taken else np.float32(1)
        for pair in range(LANES):
            weight = theirs * (unlaid - taken * _HELD[rank, pair])
            one[pair] += weight * np.float32(added[rank, 0, pair])
            two[pair] += weight * np.float32(added[rank, 1, pair])
            met[pair] += weight
    _fill_ways(left, chance, ways)

    sharpness = np.float32((0.5 if holder == PONE else -0.5) / t.tolerance)
    habit, usual = t.habit[holder], t.usual[row]
    for pair in range(LANES):
        lead = sharpness * (one[pair] - two[pair]) / (abs(met[pair]) + _TINY)
        share = _HALF + min(max(lead, -_HALF), _HALF)
        share += (habit if usual[pair] >= 0 else _ZERO) * (usual[pair] - share)
        met[pair] = ways[pair] * (base * met[pair] + two[pair] + share * (one[pair] - two[pair]))
        one[pair] = ways[pair] * held[pair] * share
        two[pair] = ways[pair] * held[pair] - one[pair]

    if role == holder:
        for pair in range(LANES):
            worth[pair] = met[pair]
        for pair in range(LANES):
            t.laid[row, 0, pair] += one[pair]
            t.laid[row, 1, pair] += two[pair]
        return
    for rank in range(ranks):
        total, unlaid = _ZERO, left[rank] if taken else np.float32(1)
        for pair in range(LANES):
            pays = one[pair] * (base + np.float32(added[rank, 0, pair]))
            pays += two[pair] * (base + np.float32(added[rank, 1, pair]))
            total += pays * (unlaid - taken * _HELD[rank, pair])
        worth[rank] = total


@kernel
def _fill_ways(left: Floats, chance: float, ways: Floats) -> None:
    pair = np.uint64(0)
    for low in range(RANKS):
        lows = np.float32(chance) * left[low]
        for high in range(low, RANKS):
            ways[pair] = lows * (left[high] - np.float32(low == high))
            pair += np.uint64(1)

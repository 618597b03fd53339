"""The play as a graph. A node is what both players can see; a move is a rank or a pass.

A player passes when no card fits, even with an empty hand, so the go is pegged by passing and
all points go to whoever moves.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.hands import HOW_MANY, JOINED, RANKS

PASS = RANKS
START = 0
NONE = -1
CERTAIN = 255
"""A chance of 1, in a table of bytes."""


class Graph(NamedTuple):
    turn: Ints
    """[node]: the role to move."""
    cards: Ints
    """[node, role]: how many are still held."""
    fitting: Ints
    """[node]: the ranks below this one can be laid."""
    child: Ints
    """[node, move], or NONE for a move that cannot happen."""
    points: Ints
    """[node, move]"""
    choice: Ints
    """[node]: where its block starts in a policy, or NONE where the mover has no choice.

    The block is [rank, rest]: the chance that the mover lays `rank` when also holding `rest`.
    """
    ending: Ints
    """[node]: its row in `endings` once neither player has two cards, or NONE."""
    endings: Ints
    """[role, that role's last rank, row, the other's, (that role's points, the other's)]"""


@kernel
def last_cards(
    graph: Graph, node: int, role: int, my_rank: int, their_rank: int, need: int, their_need: int
) -> tuple[int, int]:
    """What each pegs with at most one card left, stopping when either has all that they need."""
    mine = theirs = 0
    while graph.cards[node, 0] + graph.cards[node, 1] and mine < need and theirs < their_need:
        mover = graph.turn[node]
        move = my_rank if mover == role else their_rank
        if graph.cards[node, mover] == 0 or move >= graph.fitting[node]:
            move = PASS
        if graph.child[node, move] == NONE:
            break
        if mover == role:
            mine += graph.points[node, move]
        else:
            theirs += graph.points[node, move]
        node = wide(graph.child[node, move])
    return mine, theirs


@kernel
def fill_endings(graph: Graph, plenty: int) -> None:
    for node in range(len(graph.turn)):
        if graph.ending[node] != NONE:
            for role in range(2):
                for a in range(RANKS):
                    for b in range(RANKS):
                        mine, theirs = last_cards(graph, node, role, a, b, plenty, plenty)
                        graph.endings[role, a, graph.ending[node], b, 0] = mine
                        graph.endings[role, a, graph.ending[node], b, 1] = theirs


@kernel
def fill_policy(graph: Graph, appeals: Floats, policy: Ints, room: Floats) -> None:
    """Replace each step in `policy` by a chance in proportion to `appeals[step]`, out of CERTAIN.

    `room` has two rows. Rounding each hand's running total makes its chances add up exactly.
    """
    totals, so_far = room[0], room[1]
    for node in range(len(graph.turn)):
        if graph.choice[node] == NONE:
            continue
        size = graph.cards[node, graph.turn[node]]
        rests = HOW_MANY[size - 1]
        for hand in range(HOW_MANY[size]):
            totals[hand], so_far[hand] = 0, 0.5
        for rank in range(graph.fitting[node]):
            block = policy[graph.choice[node] + rank * rests :]
            for rest in range(rests):
                totals[JOINED[size, rank, rest]] += appeals[block[rest]]
        for rank in range(graph.fitting[node]):
            block = policy[graph.choice[node] + rank * rests :]
            for rest in range(rests):
                hand = JOINED[size, rank, rest]
                before = int(so_far[hand])
                so_far[hand] += CERTAIN * appeals[block[rest]] / totals[hand]
                block[rest] = int(so_far[hand]) - before

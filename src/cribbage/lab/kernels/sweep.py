"""One sweep of every way that the play can go, for all hands of both players at once.

Going down, each player's hands are divided among the cards that their policy lays. Coming back,
every card of one player's is credited with what followed. A line's chance cards are counted along
it (four 5s can be laid first, three second), so neither hand need know the other.

The graph is a tree as far as its tails, so a policy may depend on all that was laid.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, Graph
from cribbage.engine.kernels.hands import BELOW, DEALER, HOW_MANY, JOINED, PONE
from cribbage.lab.kernels.goal import Goal, pegged
from cribbage.lab.kernels.tails import Tails, play_tail

DEPTHS = 20


class Sweep(NamedTuple):
    """For one role. Arrays of [depth, hand] are those of the line being followed."""

    role: int
    answers: bool
    """Whether the role's hands are worth their best card, whatever its policy."""
    policy: Floats
    """For both players."""
    tails: Tails
    left: Floats
    """[rank]: how many have not been laid."""
    reach: Floats
    """[depth, hand]: how often a player's own choices bring this hand here."""
    worth: Floats
    """[depth, hand]: for the role's hand, summed over the hands that it meets."""
    cards: Floats
    """Laid out as the policy: the sum for each card, short of the tails."""


@kernel
def sweep(
    graph: Graph,
    goal: Goal,
    s: Sweep,
    node: int,
    depth: int,
    levels: tuple[int, int],
    pegs: tuple[int, int],
    chance: float,
) -> None:
    """Fill `worth` at this depth, and add to the role's `cards`.

    `levels[role]` is the depth of that player's latest `reach`.
    """
    mover, on = wide(graph.turn[node]), depth + 1
    size, hands = wide(graph.cards[node, mover]), HOW_MANY[graph.cards[node, s.role]]
    reach, worth, worth_on = s.reach[levels[mover]], s.worth[depth], s.worth[on]
    levels = (on, levels[DEALER]) if mover == PONE else (levels[PONE], on)
    picks = s.answers and mover == s.role
    sign = np.float32(1 if mover == PONE else -1)
    for hand in range(hands):
        worth[hand] = -1e30 * sign if picks else 0

    for move in range(PASS + 1):
        onward, ways = wide(graph.child[node, move]), 1.0 if move == PASS else s.left[move]
        if move >= graph.fitting[node] and move != PASS:
            continue
        after = pegged(goal, pegs, mover, wide(graph.points[node, move]))
        if onward == NONE or not ways or after[DEALER] >= goal.needs[DEALER]:
            for hand in range(hands):
                worth_on[hand] = 0
        else:
            _divide(graph, s.policy, node, move, reach, s.reach[on])
            s.left[move] -= move != PASS
            if goal.row[onward] != NONE:
                both, share = (s.reach[levels[PONE]], s.reach[levels[DEALER]]), chance * ways
                play_tail(
                    graph, goal, s.tails, onward, s.role, both, s.left, after, share, worth_on
                )
            else:
                sweep(graph, goal, s, onward, on, levels, after, chance * ways)
            s.left[move] += move != PASS

        if mover != s.role:
            for hand in range(hands):
                worth[hand] += worth_on[hand]
        elif move == PASS:
            for hand in range(BELOW[size, graph.fitting[node]], hands):
                worth[hand] = worth_on[hand]
        elif size == 1:
            worth[move] = worth_on[0]
        elif size:
            at = graph.choice[node] + move * HOW_MANY[size - 1]
            for rest in range(HOW_MANY[size - 1]):
                hand = JOINED[size, move, rest]
                s.cards[at + rest] += worth_on[rest]
                if picks:
                    worth[hand] = sign * max(sign * worth[hand], sign * worth_on[rest])
                else:
                    worth[hand] += s.policy[at + rest] * worth_on[rest]


@kernel
def _divide(graph: Graph, policy: Floats, node: int, move: int, reach: Floats, on: Floats) -> None:
    """Fill `on` with the mover's hands that make this move."""
    size = graph.cards[node, graph.turn[node]]
    if move == PASS:
        stuck = BELOW[size, graph.fitting[node]]
        for hand in range(HOW_MANY[size]):
            on[hand] = reach[hand] if hand >= stuck else 0
    elif size == 1:
        on[0] = reach[move]
    else:
        laid, whole = policy[graph.choice[node] + move * HOW_MANY[size - 1] :], JOINED[size, move]
        for rest in range(HOW_MANY[size - 1]):
            on[rest] = reach[whole[rest]] * laid[rest]


@kernel
def fill_reach(
    graph: Graph, goal: Goal, s: Sweep, node: int, depth: int, levels: tuple[int, int]
) -> None:
    """Fill `cards` with how often each is laid, for both players."""
    mover, on = wide(graph.turn[node]), depth + 1
    size, reach = graph.cards[node, mover], s.reach[levels[mover]]
    levels = (on, levels[DEALER]) if mover == PONE else (levels[PONE], on)
    for move in range(PASS + 1):
        onward = wide(graph.child[node, move])
        if onward == NONE:
            continue
        _divide(graph, s.policy, node, move, reach, s.reach[on])
        if size > 1 and move != PASS:
            laid = s.cards[graph.choice[node] + move * HOW_MANY[size - 1] :]
            for rest in range(HOW_MANY[size - 1]):
                laid[rest] += s.reach[on, rest]
        if goal.row[onward] == NONE:
            fill_reach(graph, goal, s, onward, on, levels)

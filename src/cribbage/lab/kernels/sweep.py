"""One sweep of every way that the play can go, for all hands of both players at once.

Going down, each player's hands are divided among the cards that their policy lays. Coming back,
every card of every hand is credited with what followed. A line's chance cards are counted along
it (four 5s can be laid first, three second), so neither hand need know the other.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, Graph
from cribbage.engine.kernels.hands import BELOW, DEALER, HOW_MANY, JOINED, PONE, RANKS

DEPTHS = 20


class Sweep(NamedTuple):
    """Worth is pone's. Arrays of [depth, role, hand] are those of the line being followed."""

    policy: Floats
    stake: Floats
    """[role]: the worth of one of that role's pegs."""
    payoff: Floats
    """[ending, pone's last rank, the dealer's]"""
    left: Ints
    """[rank]: how many have not been laid."""
    reach: Floats
    """[depth, role, hand]: how often the role's own choices bring this hand here."""
    met: Floats
    """[depth, role, hand]: the weight of the other role's hands that this hand meets..."""
    worth: Floats
    """[depth, role, hand]: ...and the worth of the pegs to come, summed over those."""
    card_met: Floats
    """Laid out as the policy: `met` summed over the whole sweep."""
    card_worth: Floats
    """Likewise, `worth` after laying each card."""


@kernel
def sweep(graph: Graph, s: Sweep, node: int, depth: int, chance: float) -> None:
    """Fill `met` and `worth` at this depth from `reach`."""
    if graph.ending[node] != NONE:
        _ending(graph, s, node, depth)
        return
    mover = graph.turn[node]
    waiter = 1 - mover
    size, waiting = graph.cards[node, mover], HOW_MANY[graph.cards[node, waiter]]
    reach, met, worth = s.reach[depth], s.met[depth], s.worth[depth]
    reach_on, met_on, worth_on = s.reach[depth + 1], s.met[depth + 1], s.worth[depth + 1]
    for hand in range(HOW_MANY[size]):
        met[mover, hand] = worth[mover, hand] = 0
    for hand in range(waiting):
        met[waiter, hand] = worth[waiter, hand] = 0
        reach_on[waiter, hand] = reach[waiter, hand]

    for move in range(PASS + 1):
        onward = wide(graph.child[node, move])
        if onward == NONE or (move != PASS and not s.left[move]):
            continue
        gain = s.stake[mover] * graph.points[node, move]
        ways = 1 if move == PASS else s.left[move]
        if move == PASS:
            stuck = BELOW[size, graph.fitting[node]]
            for hand in range(HOW_MANY[size]):
                reach_on[mover, hand] = reach[mover, hand] if hand >= stuck else 0
            sweep(graph, s, onward, depth + 1, chance)
            for hand in range(stuck, HOW_MANY[size]):
                met[mover, hand] = met_on[mover, hand]
                worth[mover, hand] = worth_on[mover, hand] + gain * met_on[mover, hand]
        else:
            rests, whole = HOW_MANY[size - 1], JOINED[size, move]
            at = graph.choice[node] + move * rests
            for rest in range(rests):
                laid = s.policy[at + rest] if size > 1 else 1.0
                reach_on[mover, rest] = reach[mover, whole[rest]] * laid
            s.left[move] -= 1
            if graph.ending[onward] != NONE:
                _ending(graph, s, onward, depth + 1)
            else:
                sweep(graph, s, onward, depth + 1, chance * ways)
            s.left[move] += 1
            for rest in range(rests):
                hand, laid = whole[rest], 1.0
                its_met = ways * met_on[mover, rest]
                its_worth = ways * worth_on[mover, rest] + gain * its_met
                if size > 1:
                    laid = s.policy[at + rest]
                    s.card_met[at + rest] += chance * reach[mover, hand] * its_met
                    s.card_worth[at + rest] += chance * reach[mover, hand] * its_worth
                met[mover, hand] += laid * its_met
                worth[mover, hand] += laid * its_worth
        for hand in range(waiting):
            met[waiter, hand] += ways * met_on[waiter, hand]
            worth[waiter, hand] += ways * (worth_on[waiter, hand] + gain * met_on[waiter, hand])


@kernel
def _ending(graph: Graph, s: Sweep, node: int, depth: int) -> None:
    payoff, reach = s.payoff[graph.ending[node]], s.reach[depth]
    met, worth = s.met[depth], s.worth[depth]
    if not (graph.cards[node, PONE] and graph.cards[node, DEALER]):
        holder = PONE if graph.cards[node, PONE] else DEALER
        met[1 - holder, 0] = worth[1 - holder, 0] = 0
        for rank in range(RANKS):
            pays = payoff[rank, 0] if holder == PONE else payoff[0, rank]
            met[holder, rank] = s.left[rank] * reach[1 - holder, 0]
            worth[holder, rank] = met[holder, rank] * pays
            met[1 - holder, 0] += s.left[rank] * reach[holder, rank]
            worth[1 - holder, 0] += s.left[rank] * reach[holder, rank] * pays
        return
    for role in range(2):
        theirs, everyone = reach[1 - role], 0.0
        for rank in range(RANKS):
            everyone += s.left[rank] * theirs[rank]
        for rank in range(RANKS):
            # My own card leaves one fewer of its rank for them.
            met[role, rank] = s.left[rank] * (everyone - theirs[rank])
            worth[role, rank] = -theirs[rank] * payoff[rank, rank]
    for pone in range(RANKS):
        pones, total = s.left[pone] * reach[PONE, pone], 0.0
        for dealer in range(RANKS):
            total += s.left[dealer] * reach[DEALER, dealer] * payoff[pone, dealer]
            worth[DEALER, dealer] += pones * payoff[pone, dealer]
        worth[PONE, pone] += total
    for role in range(2):
        for rank in range(RANKS):
            worth[role, rank] *= s.left[rank]


@kernel
def fill_regrets(graph: Graph, worth: Floats, regret: Floats, best: Floats) -> None:
    """What each card gives up beside its hand's best. `best` is room to work in."""
    for node in range(len(graph.turn)):
        if graph.choice[node] == NONE:
            continue
        size = graph.cards[node, graph.turn[node]]
        sign = 1 if graph.turn[node] == PONE else -1
        rests = HOW_MANY[size - 1]
        for hand in range(HOW_MANY[size]):
            best[hand] = -1e9
        for rank in range(graph.fitting[node]):
            at = graph.choice[node] + rank * rests
            for rest in range(rests):
                hand = JOINED[size, rank, rest]
                best[hand] = max(best[hand], sign * worth[at + rest])
        for rank in range(graph.fitting[node]):
            at = graph.choice[node] + rank * rests
            for rest in range(rests):
                regret[at + rest] = best[JOINED[size, rank, rest]] - sign * worth[at + rest]

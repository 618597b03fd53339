"""Deals played quickly from the tables, without search. All chance comes in as `dice`."""

from math import exp
from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, START, Graph
from cribbage.engine.kernels.hands import DEALER, HOW_MANY, JACK, JOINED, KEPT, PONE, RANKS
from cribbage.engine.kernels.odds import HEELS, PEGS, Throwing, win_chance
from cribbage.engine.kernels.show import hand_points

_FAR = 99


class Ledger(NamedTuple):
    """The points of many deals, in the order that they were made."""

    score: Ints
    """[role]: in the deal being played."""
    reached: Ints
    """[role, points, the other's score]: how often the role got that far with the other there."""


class Worths(NamedTuple):
    """What a discard is worth to one player, in points."""

    keeps: Floats
    """[flush or not, keep]"""
    cribs: Floats
    """[flush or not, keep]: what each point in the crib adds to that."""
    throws: Floats
    """[pair]: the points that it brings to the crib."""


@kernel
def weigh_keeps(t: Throwing, held: Ints, size: int, values: Floats) -> None:
    """Fill `values[flush or not, keep]`, for the crib whose odds are in `t.crib`."""
    for keep in range(len(t.show)):
        is_paired = False
        for rank in range(RANKS):
            is_paired |= held[keep, rank] > 1
        for flush in range(1 if is_paired else 2):
            for rank in range(RANKS):
                chance = max(4 - held[keep, rank], 0) / (4 * RANKS - size)
                points = t.show[keep, rank] + flush * size
                values[flush, keep] += chance * win_chance(t, keep, rank, points)


@kernel
def discard_all(
    worths: Worths, tolerance: float, orders: Ints, hands: Ints, dice: Floats, room: Floats
) -> None:
    """Reorder each hand so that its keep comes first, favouring those worth most.

    `orders[throw]` lists all such orders, and `room` has a place for each.
    """
    size = hands.shape[1]
    for deal in range(len(hands)):
        hand, best, total = hands[deal], -1e30, 0.0
        for throw in range(len(orders)):
            order, keep, flush = orders[throw], 0, 1
            for i in range(size - 2):
                keep = JOINED[i + 1, hand[order[i]] >> 2, keep]
                flush &= hand[order[i]] & 3 == hand[order[0]] & 3
            pair = JOINED[2, hand[order[size - 2]] >> 2, hand[order[size - 1]] >> 2]
            room[throw] = (
                worths.keeps[flush, keep] + worths.cribs[flush, keep] * worths.throws[pair]
            )
            best = max(best, room[throw])
        for throw in range(len(orders)):
            total += exp((room[throw] - best) / tolerance)
            room[throw] = total
        chosen = 0
        while room[chosen] < dice[deal] * total:
            chosen += 1
        for i in range(size):
            room[i] = hand[orders[chosen, i]]
        for i in range(size):
            hand[i] = room[i]


@kernel
def _credit(ledger: Ledger, role: int, points: int) -> None:
    for _ in range(points):
        ledger.score[role] += 1
        ledger.reached[role, ledger.score[role], ledger.score[1 - role]] += 1


@kernel
def play_cards(
    graph: Graph,
    policies: tuple[Floats, Floats],
    needs: tuple[int, int],
    ranks: Ints,
    dice: Floats,
    ledger: Ledger,
) -> None:
    """Play `ranks[role, card]` by `policies[role]`, but for a card that wins.

    Each role's ranks are left in a new order.
    """
    node = wide(START)
    while graph.cards[node, PONE] + graph.cards[node, DEALER]:
        role = wide(graph.turn[node])
        hand, size, block = ranks[role], graph.cards[node, role], graph.choice[node]
        luck, picked = dice[KEPT * role + max(size - 1, 0)], NONE
        for i in range(size):
            repeat, rest, held = False, 0, 0
            for j in range(size):
                repeat = repeat or (j < i and hand[j] == hand[i])
                if j != i:
                    held += 1
                    rest = JOINED[held, hand[j], rest]
            if hand[i] >= graph.fitting[node] or repeat:
                continue
            if 0 < needs[role] - ledger.score[role] <= graph.points[node, hand[i]]:
                picked, luck = i, -1
            if luck >= 0:
                picked, at = i, hand[i] * HOW_MANY[size - 1] + rest
                luck -= 1 if block == NONE else policies[role][block + at]
        move = PASS
        if picked != NONE:
            move = hand[picked]
            hand[picked], hand[size - 1] = hand[size - 1], move
        _credit(ledger, role, wide(graph.points[node, move]))
        node = wide(graph.child[node, move])


@kernel
def peg_against_all(
    graph: Graph,
    policies: tuple[Floats, Floats],
    role: int,
    mine: Ints,
    theirs: Ints,
    dice: Floats,
    ranks: Ints,
    ledger: Ledger,
    results: Ints,
) -> None:
    """Play my cards against each hand that shares none, counting `results[mine, theirs]`."""
    for trial in range(len(theirs)):
        clash = False
        for i in range(len(mine)):
            ranks[role, i], ranks[1 - role, i] = mine[i] // 4, theirs[trial, i] // 4
            for j in range(len(mine)):
                clash = clash or mine[i] == theirs[trial, j]
        if not clash:
            ledger.score[PONE] = ledger.score[DEALER] = 0
            play_cards(graph, policies, (_FAR, _FAR), ranks, dice[trial], ledger)
            results[min(ledger.score[role], PEGS - 1), min(ledger.score[1 - role], PEGS - 1)] += 1


@kernel
def play_deals(
    graph: Graph,
    policies: Floats,
    stances: Ints,
    needs: tuple[int, int],
    show: Ints,
    crib_show: Ints,
    kept: Ints,
    cribs: Ints,
    starters: Ints,
    dice: Floats,
    ranks: Ints,
    ledger: Ledger,
    results: Ints,
    counts: Ints,
) -> None:
    """Play whole deals. `kept[role, deal]` is a hand, and `stances[role, its count]` a policy.

    Counts `results[pone's points, the dealer's]` and `counts`, laid out as `Tables.counts`.
    """
    for deal in range(len(cribs)):
        starter = wide(starters[deal])
        ledger.score[PONE] = ledger.score[DEALER] = 0
        _credit(ledger, wide(DEALER), HEELS * (starter // 4 == JACK))
        for role in range(2):
            for i in range(kept.shape[2]):
                ranks[role, i] = kept[role, deal, i] // 4
        pones = hand_points(show, kept[PONE, deal], starter, False, True)
        dealers = hand_points(show, kept[DEALER, deal], starter, False, True)
        crib = hand_points(crib_show, cribs[deal], starter, True, True)
        both = policies[stances[PONE, pones]], policies[stances[DEALER, dealers]]
        play_cards(graph, both, needs, ranks, dice[deal], ledger)
        for part, points in enumerate((pones, dealers, crib)):
            _credit(ledger, min(part, DEALER), points)
            counts[part, points] += 1
        results[ledger.score[PONE], ledger.score[DEALER]] += 1

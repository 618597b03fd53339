"""Deals played quickly from the tables, without search. All chance comes in as `dice`."""

from math import exp
from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, START, Graph
from cribbage.engine.kernels.hands import DEALER, HOW_MANY, JACK, JOINED, KEPT, PONE, number_of
from cribbage.engine.kernels.odds import HEELS, PEGS
from cribbage.engine.kernels.show import hand_points


class Ledger(NamedTuple):
    """The points of many deals, in the order that they were made."""

    score: Ints
    """[role]: in the deal being played."""
    reached: Ints
    """[role, points, the other's score]: how often the role got that far with the other there."""


@kernel
def discard_all(
    show: Ints,
    keep_worth: Floats,
    throw_worth: Floats,
    tolerance: float,
    orders: Ints,
    hands: Ints,
    dice: Floats,
    appeals: Floats,
    cards: Ints,
) -> None:
    """Reorder each hand so that its keep comes first, favouring those worth most points.

    `orders[throw]` lists all such orders. `appeals` and `cards` are room to work in.
    """
    size = len(cards)
    keep = cards[: size - 2]
    for deal in range(len(hands)):
        hand, dealt, total = hands[deal], 0, 0.0
        for i in range(size):
            dealt |= 1 << hand[i]
        for throw in range(len(orders)):
            for i in range(size):
                cards[i] = hand[orders[throw, i]]
            points = 0
            for starter in range(52):
                if not dealt >> starter & 1:
                    points += hand_points(show, keep, starter, False, True)
            pair = JOINED[2, cards[size - 2] // 4, cards[size - 1] // 4]
            worth = points / (52 - size) + keep_worth[number_of(keep)] + throw_worth[pair]
            total += exp(worth / tolerance)
            appeals[throw] = total
        chosen = 0
        while appeals[chosen] < dice[deal] * total:
            chosen += 1
        for i in range(size):
            cards[i] = hand[orders[chosen, i]]
        for i in range(size):
            hand[i] = cards[i]


@kernel
def _credit(ledger: Ledger, role: int, points: int) -> None:
    for _ in range(points):
        ledger.score[role] += 1
        ledger.reached[role, ledger.score[role], ledger.score[1 - role]] += 1


@kernel
def play_cards(graph: Graph, policies: Floats, ranks: Ints, dice: Floats, ledger: Ledger) -> None:
    """Play `ranks[role, card]` by `policies[role]`. Each role's ranks are left in a new order."""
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
            if hand[i] < graph.fitting[node] and not repeat and luck >= 0:
                picked, at = i, hand[i] * HOW_MANY[size - 1] + rest
                luck -= 1 if block == NONE else policies[role, block + at]
        move = PASS
        if picked != NONE:
            move = hand[picked]
            hand[picked], hand[size - 1] = hand[size - 1], move
        _credit(ledger, role, wide(graph.points[node, move]))
        node = wide(graph.child[node, move])


@kernel
def peg_against_all(
    graph: Graph,
    policies: Floats,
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
            play_cards(graph, policies, ranks, dice[trial], ledger)
            results[min(ledger.score[role], PEGS - 1), min(ledger.score[1 - role], PEGS - 1)] += 1


@kernel
def play_deals(
    graph: Graph,
    policies: Floats,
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
    """Play whole deals. `kept[role, deal]` is a hand.

    Counts `results[pone's points, the dealer's]` and `counts`, laid out as `Tables.counts`.
    """
    for deal in range(len(cribs)):
        starter = wide(starters[deal])
        ledger.score[PONE] = ledger.score[DEALER] = 0
        _credit(ledger, wide(DEALER), HEELS * (starter // 4 == JACK))
        for role in range(2):
            for i in range(kept.shape[2]):
                ranks[role, i] = kept[role, deal, i] // 4
        play_cards(graph, policies, ranks, dice[deal], ledger)
        for part in range(3):
            table, cards = (crib_show, cribs[deal]) if part == 2 else (show, kept[part, deal])
            points = hand_points(table, cards, starter, part == 2, True)
            _credit(ledger, min(part, DEALER), points)
            counts[part, points] += 1
        results[ledger.score[PONE], ledger.score[DEALER]] += 1

"""Learns what strong players keep and throw."""

from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, HANDS, JOINED, KEEPS, KEPT, PONE
from cribbage.engine.kernels.show import COUNTS, crib_odds
from cribbage.engine.master.unseen_cards import unseen_but, ways_to_flush, ways_to_hold
from cribbage.lab.kernels.selfplay import DEALT, THROWS, discard_all
from cribbage.rules.cards import DECK

_TOLERANCE = 0.15
"""The board and personal taste move a good player among throws this close in points."""
_ANYTHING = 0.002
"""No hand is so poor that nobody keeps it."""
_BATCH = 100_000
_WHOLE_DECK = unseen_but(np.empty(0, dtype=np.int64))
_ORDERS = np.array(
    [(*sorted({*range(DEALT)} - {*throw}), *throw) for throw in combinations(range(DEALT), 2)]
)


@dataclass(frozen=True)
class Deals:
    hands: Ints
    """[role, deal, card]: four kept, then two thrown."""
    starters: Ints


def deal_and_discard(
    show: Ints, net_pegs: Floats, throws: Floats, count: int, rng: np.random.Generator
) -> Deals:
    """Each player counts their hand, its pegging, and a crib that the other fills by `throws`."""
    decks = np.tile(np.arange(len(DECK), dtype=np.int8), (min(count, _BATCH), 1))
    batches = [rng.permuted(decks, axis=1)[:, : 2 * DEALT + 1] for _ in range(0, count, _BATCH)]
    cards = np.concatenate(batches)[:count].astype(np.int64)
    hands = np.stack((cards[:, :DEALT], cards[:, DEALT:-1]))
    for role, sign in ((PONE, -1), (DEALER, 1)):
        cribs = sign * mean_cribs(show, throws[1 - role])
        discard_all(
            show=show,
            keep_worth=net_pegs[role],
            throw_worth=cribs,
            tolerance=_TOLERANCE,
            orders=_ORDERS,
            hands=hands[role],
            dice=rng.random(count),
            appeals=np.empty(THROWS),
            cards=np.empty(DEALT, dtype=np.int64),
        )
    return Deals(hands, cards[:, -1].copy())


def mean_cribs(show: Ints, their_throws: Floats) -> Floats:
    """[pair]: what the crib averages with these two ranks in it, of different suits."""
    means = np.zeros(len(HANDS[2]))
    odds = np.empty(COUNTS, dtype=np.float32)
    for pair, ranks in enumerate(HANDS[2]):
        mine = 4 * ranks + (0, 1)
        starters = np.flatnonzero(unseen_but(mine)).tolist()
        for starter in starters:
            unseen = unseen_but(np.append(mine, starter))
            crib_odds(show, their_throws, unseen, mine, starter, True, odds)
            means[pair] += (odds * np.arange(COUNTS)).sum() / len(starters)
    return means


def keep_habits(deals: Deals) -> Floats:
    """As `Tables.keeps`."""
    flushes = ways_to_flush(KEPT, _WHOLE_DECK, range(4))
    ways = np.stack((ways_to_hold(KEPT, _WHOLE_DECK) - flushes, flushes))
    habits = []
    for kept in deals.hands[..., :KEPT]:
        flush = (kept % 4 == kept[:, :1] % 4).all(axis=1)
        seen = np.bincount(flush * KEEPS + _numbers(kept), minlength=2 * KEEPS)
        habits.append(_habit(seen.reshape(2, KEEPS), ways, KEPT, len(kept)))
    return np.stack(habits)


def throw_habits(deals: Deals) -> Floats:
    """As `Tables.throws`."""
    ways = ways_to_hold(2, _WHOLE_DECK)
    seen = [np.bincount(_numbers(pairs), minlength=len(ways)) for pairs in deals.hands[..., KEPT:]]
    return _habit(np.stack(seen), ways, 2, len(deals.starters))


def _numbers(cards: Ints) -> Ints:
    hands: Ints = np.zeros(len(cards), dtype=np.int64)
    for size, column in enumerate(cards.T, 1):
        hands = JOINED[size, column // 4, hands]
    return hands


def _habit(seen: Ints, ways: Floats, size: int, deals: int) -> Floats:
    dealt = deals * ways * comb(DEALT, size) / comb(len(DECK), size)
    habit: Floats = (seen / (dealt + 1) + _ANYTHING).astype(np.float32)
    return habit

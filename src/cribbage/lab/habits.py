"""Learns what strong players keep and throw."""

from dataclasses import dataclass
from itertools import combinations, product
from math import comb

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, HANDS, HOW_MANY, JOINED, PONE, RANKS
from cribbage.engine.kernels.show import COUNTS, crib_odds
from cribbage.engine.master.unseen_cards import unseen_but, ways_to_flush, ways_to_hold
from cribbage.lab.graph import RANK_CARDS
from cribbage.lab.kernels.selfplay import discard_all
from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.scoring import score_hand
from cribbage.rules.variants import CRIB_HOLDS, Variant

_TOLERANCE = 0.15
"""The board and personal taste move a good player among throws this close in points."""
_ANYTHING = 0.002
"""No hand is so poor that nobody keeps it."""
_BATCH = 100_000
_WHOLE_DECK = unseen_but(np.empty(0, dtype=np.int64))


@dataclass(frozen=True)
class Counts:
    """What a game's hands and cribs count."""

    variant: Variant
    show: Ints
    crib_show: Ints


@dataclass(frozen=True)
class Deals:
    kept: Ints
    """[role, deal, card]"""
    thrown: Ints
    starters: Ints


def counts_of(variant: Variant) -> Counts:
    return Counts(variant, _show_table(variant, crib=False), _show_table(variant, crib=True))


def _show_table(variant: Variant, *, crib: bool) -> Ints:
    """As `Tables.show`."""
    hands = HANDS[CRIB_HOLDS if crib else variant.kept].tolist()
    show = np.zeros((len(hands), RANKS), dtype=np.int8)
    for (number, ranks), starter in product(enumerate(hands), range(RANKS)):
        if ranks.count(starter) < len(SUITS):
            hand = [RANK_CARDS[rank] for rank in ranks]
            show[number, starter] = score_hand(
                hand, RANK_CARDS[starter], crib, game=variant.game
            ).total
    return show


def deal_and_discard(
    counts: Counts, net_pegs: Floats, throws: Floats, count: int, rng: np.random.Generator
) -> Deals:
    """Each player counts their hand, its pegging, and a crib that the other fills by `throws`."""
    dealt, kept = counts.variant.dealt, counts.variant.kept
    decks = np.tile(np.arange(len(DECK), dtype=np.int8), (min(count, _BATCH), 1))
    batches = [rng.permuted(decks, axis=1)[:, : 2 * dealt + 1] for _ in range(0, count, _BATCH)]
    cards = np.concatenate(batches)[:count].astype(np.int64)
    hands = np.stack((cards[:, :dealt], cards[:, dealt:-1]))
    pairs = combinations(range(dealt), 2)
    orders = np.array([(*sorted({*range(dealt)} - {*pair}), *pair) for pair in pairs])
    for role, sign in ((PONE, -1), (DEALER, 1)):
        cribs = sign * mean_cribs(counts.crib_show, throws[1 - role])
        discard_all(
            show=counts.show,
            keep_worth=net_pegs[role],
            throw_worth=cribs,
            tolerance=_TOLERANCE,
            orders=orders,
            hands=hands[role],
            dice=rng.random(count),
            appeals=np.empty(len(orders)),
            cards=np.empty(dealt, dtype=np.int64),
        )
    return Deals(hands[..., :kept].copy(), hands[..., kept:].copy(), cards[:, -1].copy())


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
    size = deals.kept.shape[-1]
    flushes = ways_to_flush(size, _WHOLE_DECK, range(4))
    ways = np.stack((ways_to_hold(size, _WHOLE_DECK) - flushes, flushes))
    habits = []
    for kept in deals.kept:
        flush = (kept % 4 == kept[:, :1] % 4).all(axis=1)
        seen = np.bincount(flush * HOW_MANY[size] + _numbers(kept), minlength=ways.size)
        habits.append(_habit(seen.reshape(ways.shape), ways, size, deals))
    return np.stack(habits)


def throw_habits(deals: Deals) -> Floats:
    """As `Tables.throws`."""
    ways = ways_to_hold(2, _WHOLE_DECK)
    seen = [np.bincount(_numbers(pairs), minlength=len(ways)) for pairs in deals.thrown]
    return _habit(np.stack(seen), ways, 2, deals)


def _numbers(cards: Ints) -> Ints:
    hands: Ints = np.zeros(len(cards), dtype=np.int64)
    for size, column in enumerate(cards.T, 1):
        hands = JOINED[size, column // 4, hands]
    return hands


def _habit(seen: Ints, ways: Floats, size: int, deals: Deals) -> Floats:
    cards = deals.kept.shape[-1] + deals.thrown.shape[-1]
    dealt = len(deals.starters) * ways * comb(cards, size) / comb(len(DECK), size)
    habit: Floats = (seen / (dealt + 1) + _ANYTHING).astype(np.float32)
    return habit

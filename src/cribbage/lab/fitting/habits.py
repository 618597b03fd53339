"""Learns what strong players keep and throw."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import comb

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, HANDS, HOW_MANY, JACK, JOINED, PONE, RANKS
from cribbage.engine.kernels.show import COUNTS, crib_odds
from cribbage.engine.master.unseen_cards import HELD, unseen_but, ways_to_flush, ways_to_hold
from cribbage.engine.tables import HABITS
from cribbage.lab.fitting.graph import RANK_CARDS
from cribbage.lab.kernels.selfplay import Worths, discard_all
from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.scoring import score_hand
from cribbage.rules.variants import CRIB_HOLDS, Variant

_TOLERANCE = 0.15
"""The board and personal taste move a good player among throws this close in points."""
_BATCH = 100_000
_WHOLE_DECK = unseen_but(np.empty(0, dtype=np.int64))


@dataclass(frozen=True)
class Counts:
    """What a game's hands and cribs count."""

    variant: Variant
    show: Ints
    crib_show: Ints


@dataclass(frozen=True)
class Dealt:
    hands: Ints
    """[role, deal, card]"""
    starters: Ints
    dice: Floats
    """[role, deal]: to choose the discard with."""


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


def deal(variant: Variant, count: int, rng: np.random.Generator) -> Dealt:
    size = variant.dealt
    decks = np.tile(np.arange(len(DECK), dtype=np.int8), (min(count, _BATCH), 1))
    batches = [rng.permuted(decks, axis=1)[:, : 2 * size + 1] for _ in range(0, count, _BATCH)]
    cards = np.concatenate(batches)[:count].astype(np.int64)
    return Dealt(
        np.stack((cards[:, :size], cards[:, size:-1])), cards[:, -1], rng.random((2, count))
    )


def discard(dealt: Dealt, worths: Sequence[Worths]) -> Deals:
    """Each role discards by its own worths."""
    hands, size = dealt.hands.copy(), dealt.hands.shape[-1]
    pairs = combinations(range(size), 2)
    orders = np.array([(*sorted({*range(size)} - {*pair}), *pair) for pair in pairs])
    for role in (PONE, DEALER):
        room = np.empty(len(orders))
        discard_all(worths[role], _TOLERANCE, orders, hands[role], dealt.dice[role], room)
    return Deals(hands[..., :-2].copy(), hands[..., -2:].copy(), dealt.starters.copy())


def in_points(counts: Counts, net_pegs: Floats, throws: Floats) -> list[Worths]:
    """Each player counts their hand, its pegging, and a crib that the other fills by `throws`."""
    size = counts.variant.kept
    starters = np.maximum(len(SUITS) - HELD[size], 0) / (len(DECK) - size)
    hand = (counts.show * starters).sum(axis=1) + HELD[size][:, JACK] / len(SUITS)
    hands = np.stack((hand, hand + size + (RANKS - size) / (len(DECK) - size)))
    return [
        Worths(
            keeps=hands + net_pegs[role],
            cribs=np.full(hands.shape, sign),
            throws=mean_cribs(counts.crib_show, throws[1 - role]),
        )
        for role, sign in ((PONE, -1.0), (DEALER, 1.0))
    ]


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
    """[role], as `Habits.keeps`."""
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
    """[role], as `Habits.throws`."""
    ways = ways_to_hold(2, _WHOLE_DECK)
    seen = [np.bincount(_numbers(pairs), minlength=len(ways)) for pairs in deals.thrown]
    return _habit(np.stack(seen), ways, 2, deals)


def with_flushes(keeps: Floats) -> Floats:
    """[role, keep], from `keep_habits`: with the flushes among the rest."""
    size = HOW_MANY.tolist().index(keeps.shape[-1])
    either: Floats = keeps[:, 0] + keeps[:, 1] / len(SUITS) ** (size - 1)
    return either


def keeps_of(deals: Deals) -> Floats:
    return with_flushes(keep_habits(deals))


def steps_for(deals: Deals) -> tuple[Ints, Ints]:
    """One score of `Tables.keeps` and `Tables.throws`."""
    return steps_of(keep_habits(deals), HABITS), steps_of(throw_habits(deals), HABITS)


def steps_of(values: Floats, scale: Floats) -> Ints:
    """The nearest places on a scale that falls from 1 by a constant factor."""
    steps: Floats = np.log(np.clip(values, scale[-1], 1)) / np.log(scale[1])
    return np.rint(steps).astype(np.uint8)


def _numbers(cards: Ints) -> Ints:
    hands: Ints = np.zeros(len(cards), dtype=np.int64)
    for size, column in enumerate(cards.T, 1):
        hands = JOINED[size, column // 4, hands]
    return hands


def _habit(seen: Ints, ways: Floats, size: int, deals: Deals) -> Floats:
    cards = deals.kept.shape[-1] + deals.thrown.shape[-1]
    dealt = len(deals.starters) * ways * comb(cards, size) / comb(len(DECK), size)
    habit: Floats = seen / (dealt + 1) + HABITS[-1]  # No hand is so poor that nobody keeps it.
    return habit

"""Which card a player lays in a sampled deal, knowing only their own hand and what all can see.

A network with one hidden layer gives each side's pegs still to come after a card. Each input is
a row of weights, chosen by one fact about the pile or the hand.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.hands import KEPT, RANKS
from cribbage.engine.kernels.sampled_play import (
    BITS,
    CARD,
    MAX_COUNT,
    Pile,
    fits,
    pegs_for,
    rank_at,
    size_of,
    without,
)

UNITS = 32
SAME, APART = 4, 9
"""Gaps between ranks run from 0 for four lower, through SAME, to four higher, and then APART."""
N_RANKS, N_COUNTS, N_GAPS, _N_STATES = RANKS + 1, MAX_COUNT + 1, APART + 1, 2 * (KEPT + 1)
_N_RESTS = 560
"""The hands of up to three ranks."""

# Where each block of inputs begins. `inputs_of` has their layouts.
OTHERS = 0
NEXT_AND_COUNT = OTHERS + _N_STATES**3
CARD_AND_COUNT = NEXT_AND_COUNT + 4 * N_COUNTS
CARD_AND_TWINS = CARD_AND_COUNT + N_RANKS * N_COUNTS
NEXT_AND_GAPS = CARD_AND_TWINS + N_RANKS * 4
REST = NEXT_AND_GAPS + 4 * N_GAPS**2
HELD_AND_COUNT = REST + _N_RESTS
HELD_AND_GAPS = HELD_AND_COUNT + N_RANKS * N_COUNTS
INPUTS = HELD_AND_GAPS + N_GAPS**2

_WINNING = 100.0
_ZERO = np.float32(0)


class Policy(NamedTuple):
    weights: Floats
    """[input, unit]"""
    later: Floats
    """[chair, unit]: what the pegs that this unit foretells are worth to that player."""
    tolerance: Floats
    """[chair]: about how many points they will give up without noticing."""
    appeals: Floats
    """[place in the hand]: room to work in."""


@kernel
def dice(key: int) -> float:
    """From 0 to 1, fixed by the key, so that every option meets the same luck."""
    mixed = key + 0x9E3779B9 & 0xFFFFFFFF
    for _ in range(3):
        mixed = (mixed >> 16 ^ mixed) * 0x45D9F3B & 0xFFFFFFFF
    return (mixed >> 16 ^ mixed) / 2.0**32


@kernel
def appeal(regret: float, tolerance: float) -> float:
    """How readily a choice is made, beside the best. Like exp(-x), but blunders do happen."""
    root = 4 * tolerance / (4 * tolerance + regret)
    return root * root * root * root


@kernel
def drawn(appeals: Floats, luck: float) -> int:
    """A place, with odds in proportion to these."""
    left = 0.0
    for place in range(len(appeals)):
        left += luck * appeals[place]
    last = 0
    for place in range(len(appeals)):
        if appeals[place] > 0 and left >= 0:
            left -= appeals[place]
            last = place
    return last


@kernel
def others_of(hands: Ints, pile: Pile) -> tuple[int, int]:
    """How many cards each holds and whether they have said go, and how far round the next is."""
    state, nearest, chair = 0, 0, pile.turn
    for distance in range(len(hands) - 1, 0, -1):
        chair = chair - 1 if chair else len(hands) - 1
        size, gone = size_of(hands[chair]), pile.gone >> chair & 1
        state = state * _N_STATES + size + (KEPT + 1) * gone * (size > 0)
        if size and not gone:
            nearest = distance
    return state, nearest


@kernel
def inputs_of(pile: Pile, hand: int, rank: int, others: tuple[int, int]) -> tuple[int, ...]:
    """The rows for laying this rank from this hand."""
    state, nearest = others
    count, rest = pile.pips + min(rank, 10), without(hand, rank)
    a, b, c = rank_at(rest, 0), rank_at(rest, 1), rank_at(rest, 2)
    gap = _gap(rank_at(pile.cards, 0), rank)
    return (
        OTHERS + state,
        NEXT_AND_COUNT + nearest * N_COUNTS + count,
        CARD_AND_COUNT + rank * N_COUNTS + count,
        CARD_AND_TWINS + rank * 4 + min(rank_at(pile.laid, rank), 3),
        NEXT_AND_GAPS + (nearest * N_GAPS + gap) * N_GAPS + _gap(rank_at(pile.cards, 1), rank),
        REST + a * (a + 1) * (a + 2) // 6 + b * (b + 1) // 2 + c,
        HELD_AND_COUNT + a * N_COUNTS + count,
        HELD_AND_COUNT + b * N_COUNTS + count,
        HELD_AND_COUNT + c * N_COUNTS + count,
        HELD_AND_GAPS + _gap(a, rank) * N_GAPS + gap,
        HELD_AND_GAPS + _gap(b, rank) * N_GAPS + gap,
        HELD_AND_GAPS + _gap(c, rank) * N_GAPS + gap,
    )


@kernel
def _gap(other: int, rank: int) -> int:
    """Cards further apart than this seldom meet in a run."""
    return other - rank + SAME if other and abs(other - rank) <= SAME else APART


@kernel
def unit_of(w: Floats, rows: tuple[int, ...], u: int) -> float:
    """Written out, which lets the loop over units be vectorised."""
    pile = w[rows[0], u] + w[rows[1], u] + w[rows[2], u] + w[rows[3], u] + w[rows[4], u]
    hand = w[rows[5], u] + w[rows[6], u] + w[rows[7], u] + w[rows[8], u]
    total: float = pile + hand + w[rows[9], u] + w[rows[10], u] + w[rows[11], u]
    return total if total > _ZERO else _ZERO  # type: ignore[return-value]


@kernel
def weigh_cards(policy: Policy, hands: Ints, pile: Pile, need: int) -> None:
    """Fill `appeals` for the mover, who needs so many points. Twins have theirs at the first."""
    mover, hand, appeals = pile.turn, hands[pile.turn], policy.appeals
    choices = 0
    for place in range(KEPT):
        rank = rank_at(hand, place)
        open_to_lay = rank and rank != rank_at(hand << BITS, place) and fits(rank, pile.pips)
        appeals[place] = 1 if open_to_lay else 0
        choices |= (1 if open_to_lay else 0) << place
    if not choices & choices - 1:
        return
    others, best = others_of(hands, pile), -_WINNING
    for place in range(KEPT):
        if choices >> place & 1:
            rank = wide(hand >> BITS * place & CARD)
            rows, later, points = inputs_of(pile, hand, rank, others), _ZERO, pegs_for(pile, rank)
            for unit in range(policy.weights.shape[1]):
                later += unit_of(policy.weights, rows, unit) * policy.later[mover, unit]
            appeals[place] = later + points + _WINNING * (points >= need)
            best = max(best, appeals[place])
    for place in range(KEPT):
        if choices >> place & 1:
            appeals[place] = appeal(best - appeals[place], policy.tolerance[mover])

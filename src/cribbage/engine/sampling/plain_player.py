"""Two more units for the network, set from the rules: the reply that a card invites.

That is all that most people weigh beside the points on offer, so master expects it of them.
Each unit is the mean pegs of a reply with any one unseen card, give or take a constant.
"""

from functools import cache
from itertools import product

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.sampled_policy import (
    APART,
    CARD_AND_COUNT,
    CARD_AND_TWINS,
    HELD_AND_COUNT,
    HELD_AND_GAPS,
    INPUTS,
    N_COUNTS,
    N_GAPS,
    N_RANKS,
    NEXT_AND_GAPS,
    REST,
    SAME,
)
from cribbage.engine.sampling.tables import STEP
from cribbage.rules.cards import RANKS, SUITS, Card
from cribbage.rules.scoring import MAX_COUNT, play_lines, points_of

UNITS = 2

_EACH_RANK = tuple(map(Card, RANKS))
_UNSEEN = 42
"""About how many cards are, in the middle of the play."""
_HIGH_FIRST = 0.01
"""What a pip is worth, other things being equal."""
_ALWAYS_ON, _OFF = 8, -1000
_PAIR = 2


@cache
def weights() -> Floats:
    """[input, unit]"""
    pegs = np.stack((_fifteens_and_31s(), _pairs_and_runs()), axis=1)
    return (np.round(pegs / _UNSEEN / STEP) * STEP).astype(np.float32)


def _fifteens_and_31s() -> Floats:
    pegs = np.zeros(INPUTS)
    for count in range(N_COUNTS):
        by_rank = [points_of(play_lines((card,), count + card.pips)) for card in _EACH_RANK]
        for card, seen in zip(_EACH_RANK, by_rank, strict=True):
            cell, low = card.rank * N_COUNTS + count, (10 - card.pips) * _HIGH_FIRST * _UNSEEN
            pegs[CARD_AND_COUNT + cell] = len(SUITS) * sum(by_rank) - seen + low + _ALWAYS_ON
            pegs[HELD_AND_COUNT + cell] = -seen
    return pegs


def _pairs_and_runs() -> Floats:
    """None, if another card of the same rank would pass 31."""
    pegs = np.zeros(INPUTS)
    for card, count in product(_EACH_RANK, range(N_COUNTS)):
        pegs[CARD_AND_COUNT + card.rank * N_COUNTS + count] = _OFF * (count + card.pips > MAX_COUNT)
    pegs[CARD_AND_TWINS:NEXT_AND_GAPS] = np.tile(-_PAIR * np.arange(len(SUITS)), N_RANKS)
    pegs[HELD_AND_GAPS + SAME * N_GAPS :][:N_GAPS] = -_PAIR
    by_gaps = [_replies(*gaps) for gaps in product(range(N_GAPS), repeat=2)]
    pegs[NEXT_AND_GAPS:REST] = np.resize(by_gaps, REST - NEXT_AND_GAPS)
    return pegs


def _replies(last: int, before: int) -> int:
    """What all the unseen cards would peg after a 7, laid on cards at these gaps from it."""
    gaps = [] if last == APART else [last] if before == APART else [before, last]
    pile = tuple(_EACH_RANK[len(RANKS) // 2 + gap - SAME] for gap in (*gaps, SAME))
    unseen = [card for card in _EACH_RANK for _ in SUITS[pile.count(card) :]]
    # Twins in the pile are taken off by their own inputs too, so they are put back here.
    return sum(points_of(play_lines((*pile, card), 0)) for card in unseen) + _PAIR * gaps.count(
        SAME
    )

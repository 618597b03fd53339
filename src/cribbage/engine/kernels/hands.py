"""Hands as ranks alone. Those of each size are numbered in sorted order: AA, A2, ... KK."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

import numpy as np

from cribbage.engine.compiler.jit import Ints, kernel

PONE, DEALER = 0, 1
RANKS = 13
JACK = 10
KEPT = 4
"""The most cards in a hand."""

_HANDS = [list(combinations_with_replacement(range(RANKS), size)) for size in range(KEPT + 1)]
_NUMBERS = {hand: number for hands in _HANDS for number, hand in enumerate(hands)}

HANDS = [np.array(hands, dtype=np.int64) for hands in _HANDS]
"""[size][hand]: its ranks, lowest first."""

HOW_MANY = np.array([len(hands) for hands in _HANDS])
"""[size]: 1, 13, 91, 455 and 1,820."""

KEEPS = len(_HANDS[KEPT])


def hand_number(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


def _joined() -> Ints:
    joined = np.zeros((KEPT + 1, RANKS, HOW_MANY[KEPT - 1]), dtype=np.uint16)
    for size in range(1, KEPT + 1):
        for rest, ranks in enumerate(_HANDS[size - 1]):
            joined[size, :, rest] = [hand_number((*ranks, rank)) for rank in range(RANKS)]
    return joined


JOINED = _joined()
"""[size, rank, rest]: the hand of this size made of one rank and a smaller hand."""

BELOW = np.array(
    [[sum(hand < (rank,) for hand in hands) for rank in range(RANKS + 1)] for hands in _HANDS]
)
"""[size, rank]: how many hands hold a card below this rank. They are numbered first."""
BELOW[0] = 0


@kernel
def keep_number(a: int, b: int, c: int, d: int) -> int:
    """The number of the hand with these four ranks."""
    return int(JOINED[4, d, JOINED[3, c, JOINED[2, b, a]]])


@kernel
def number_of(cards: Ints) -> int:
    """The number of the hand that these three or four cards make."""
    three = int(JOINED[3, cards[2] // 4, JOINED[2, cards[1] // 4, cards[0] // 4]])
    return int(JOINED[4, cards[3] // 4, three]) if len(cards) == KEPT else three

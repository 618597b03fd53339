"""Cards as the kernels number them, and the hands that unseen cards can make."""

from collections.abc import Iterable, Sequence

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import HANDS, RANKS
from cribbage.rules.cards import DECK, SUITS, Card

_NUMBERS = {card: number for number, card in enumerate(DECK)}
_WHOLE_DECK = np.ones(len(DECK), dtype=np.int64)

_REPEATS = [
    np.array([[hand[:i].count(r) for i, r in enumerate(hand)] for hand in hands.tolist()], int).T
    for hands in HANDS
]
"""[size][card, hand]: how many earlier cards of the hand share this card's rank."""
_RANKS = [np.ascontiguousarray(hands.T) for hands in HANDS]
ORDERINGS = [(repeats + 1).prod(axis=0) for repeats in _REPEATS]
_RANK_BITS = [
    np.where(orderings == 1, (1 << ranks).sum(axis=0), -1)
    for ranks, orderings in zip(_RANKS, ORDERINGS, strict=True)
]
"""[size][hand]: a bit for each rank, or every bit if a rank is repeated."""

HELD = [(hands[:, :, None] == np.arange(RANKS)).sum(axis=1) for hands in HANDS]
"""[size][hand, rank]: how many of the rank it holds."""


def numbered(cards: Sequence[Card]) -> Ints:
    """Cards without suits are given any that keep them distinct."""
    if None not in (numbers := [*map(_NUMBERS.get, cards)]):
        return np.array(numbers, dtype=np.int64)
    return numbered([Card(card[0] + SUITS[cards[:i].count(card)]) for i, card in enumerate(cards)])


def unseen_but(seen: Ints) -> Ints:
    """[rank, suit]: 1 for each card not among these."""
    unseen = _WHOLE_DECK.copy()
    unseen[seen] = 0
    return unseen.reshape(RANKS, len(SUITS))


def ways_to_hold(size: int, unseen: Ints) -> Floats:
    """[hand]: how many sets of unseen cards make it."""
    choices = np.maximum(unseen.sum(axis=1)[_RANKS[size]] - _REPEATS[size], 0)
    ways: Floats = choices.prod(axis=0) / ORDERINGS[size]
    return ways


def ways_to_flush(size: int, unseen: Ints, suits: Iterable[int]) -> Ints:
    """[hand]: in how many of these suits the unseen cards make it."""
    missing = ~(unseen << np.arange(RANKS)[:, None]).sum(axis=0)
    ways = np.zeros(len(HANDS[size]), dtype=np.int64)
    for suit in suits:
        ways += _RANK_BITS[size] & missing[suit] == 0
    return ways

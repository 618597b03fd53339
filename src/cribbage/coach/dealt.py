"""The cards that a seat was dealt, beside what chance predicts. Good play changes none of it.

The odds here are those of six-card.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import ceil, floor, sqrt
from statistics import fmean, pvariance
from typing import Literal, NamedTuple, TypeAlias

from cribbage.rules.cards import DEALT_EACH, DECK, JACK, RANKS, SUITS, Card
from cribbage.rules.scoring import score_hand
from cribbage.rules.seats import Seat
from cribbage.rules.state import Deal

Measure: TypeAlias = Literal["best_hand", "starter", "fives", "jacks", "first_deal"]

BEST_HAND_MEAN = 8.776355452
BEST_HAND_VARIANCE = 12.71917084
"""Of `best_hand`, over every six cards and starter. A test counts them all."""

_ONE_RANK = len(SUITS) / len(DECK)
_RANK_VARIANCE = _ONE_RANK * (1 - _ONE_RANK)
_FIVES_VARIANCE = DEALT_EACH * _RANK_VARIANCE * (len(DECK) - DEALT_EACH) / (len(DECK) - 1)
_DEVIATIONS = 2.576
"""A sum of many draws stays this near to its mean 99 times in 100."""


class Draw(NamedTuple):
    """One thing that fell by chance, with the mean and variance that it had beforehand."""

    measure: Measure
    seen: int
    mean: float
    variance: float


@dataclass(frozen=True, slots=True)
class Tally:
    """Totals over `draws` tries. A fair deck keeps `seen` from `low` to `high` 99 times in 100."""

    draws: int
    seen: int
    expected: float
    low: int
    high: int


def draws(deal: Deal, seat: Seat, *, first: bool) -> Iterator[Draw]:
    """The starter counts even if it was never turned, so leaving a bad hand skews nothing."""
    six, starter = deal.dealt[seat], deal.under_cut
    assert starter is not None
    yield Draw("best_hand", best_hand(six, starter), BEST_HAND_MEAN, BEST_HAND_VARIANCE)
    fives = sum(card.rank == 5 for card in six)
    yield Draw("fives", fives, DEALT_EACH * _ONE_RANK, _FIVES_VARIANCE)
    if deal.dealer == seat:
        yield Draw("jacks", int(starter.rank == JACK), _ONE_RANK, _RANK_VARIANCE)
    if first:
        yield Draw("first_deal", int(deal.dealer == seat), 1 / 2, 1 / 4)
    # After an undo the starter may have been seen before the four were chosen.
    if deal.discards[seat] and 0 not in deal.aided[seat]:
        kept = deal.kept(seat)
        counts = [_by_rank(kept, card) for card in DECK if card not in six]
        yield Draw("starter", _by_rank(kept, starter), fmean(counts), pvariance(counts))


def best_hand(six: Sequence[Card], starter: Card) -> int:
    """The most that any four of them make with the starter, in fifteens, pairs and runs."""
    return max(_by_rank(four, starter) for four in combinations(six, 4))


def tally(measure: Measure, count: int, seen: int, mean: float, variance: float) -> Tally:
    reach = _DEVIATIONS * sqrt(variance)
    high = ceil(mean + reach)
    if measure in ("jacks", "first_deal"):
        high = min(high, count)
    return Tally(count, seen, mean, max(floor(mean - reach), 0), high)


def _by_rank(four: Sequence[Card], starter: Card) -> int:
    return _points(tuple(sorted(card.rank for card in (*four, starter))))


@cache
def _points(ranks: tuple[int, ...]) -> int:
    *hand, starter = (Card(RANKS[rank - 1]) for rank in ranks)
    return score_hand(hand, starter).total

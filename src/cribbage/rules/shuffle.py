"""The committed shuffle: every card follows from a seed and the players' values.

Stored games hold only the seed and their actions, so this procedure can never change.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, count
from typing import Protocol

from cribbage.rules.cards import DECK, Card
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.variants import USUAL, Variant

_CUT_MARGIN = 4


@dataclass(frozen=True, slots=True)
class Dealing:
    """The cards of one deal. A record that stops early may lack the starter."""

    hands: BySeat[tuple[Card, ...]]
    starter: Card | None
    to_crib: tuple[Card, ...] = ()


class Deck(Protocol):
    """Where a game's cards come from. Cuts and deals are numbered from 1."""

    def cut(self, values: BySeat[str], number: int) -> BySeat[Card | None]: ...

    def deal(self, values: BySeat[str], number: int, dealer: Seat, variant: Variant) -> Dealing: ...


@dataclass(frozen=True, slots=True, repr=False)
class Shuffle:
    seed: str

    @property
    def fingerprint(self) -> str:
        return sha256(self.seed.encode()).hexdigest()

    @property
    def computers_seed(self) -> int:
        """For their choices. No player can foresee it, and it tells nothing of the cards."""
        return int(sha256(f"choices:{self.seed}".encode()).hexdigest()[:16], 16)

    def cut(self, values: BySeat[str], number: int) -> BySeat[Card]:
        return tuple(_shuffled(self._stream(values, f"cut:{number}"))[: len(values)])

    def deal(
        self, values: BySeat[str], number: int, dealer: Seat, variant: Variant = USUAL
    ) -> Dealing:
        stream = self._stream(values, f"deal:{number}")
        cards, seats = _shuffled(stream), variant.seats
        in_hands = seats * variant.dealt
        to_crib, rest = cards[in_hands:][: variant.from_pack], cards[in_hands + variant.from_pack :]
        # One at a time, starting on the dealer's left.
        hands = [cards[(seat - dealer - 1) % seats : in_hands : seats] for seat in range(seats)]
        lifted = _CUT_MARGIN + _below(len(rest) - 2 * _CUT_MARGIN, stream)
        return Dealing(tuple(map(tuple, hands)), rest[lifted], tuple(to_crib))

    def _stream(self, values: BySeat[str], label: str) -> Iterator[int]:
        lead = ":".join((self.seed, *values, label))
        return chain.from_iterable(sha256(f"{lead}:{block}".encode()).digest() for block in count())


def _below(limit: int, stream: Iterator[int]) -> int:
    """An even choice from 0 to limit - 1: bytes that would favour low numbers are skipped."""
    fair = 256 - 256 % limit
    byte = next(stream)
    while byte >= fair:
        byte = next(stream)
    return byte % limit


def _shuffled(stream: Iterator[int]) -> list[Card]:
    cards = list(DECK)
    for last in range(len(cards) - 1, 0, -1):
        pick = _below(last + 1, stream)
        cards[last], cards[pick] = cards[pick], cards[last]
    return cards


@dataclass(frozen=True, slots=True)
class Stacked:
    """Cards already known, as in a record."""

    deals: tuple[Dealing, ...]
    cuts: tuple[BySeat[Card | None], ...] = ()

    def cut(self, values: BySeat[str], number: int) -> BySeat[Card | None]:
        return self.cuts[number - 1]

    def deal(self, values: BySeat[str], number: int, dealer: Seat, variant: Variant) -> Dealing:
        return self.deals[number - 1]

"""A record as read: well formed, but not yet checked against the rules."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cribbage.rules.actions import Forfeit
from cribbage.rules.cards import Card
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.state import HouseRules

FORMAT = 1


Pause: TypeAlias = Literal["go", "pone", "dealer", "crib"]
COUNT_NAMES: tuple[Pause, ...] = ("pone", "dealer", "crib")


@dataclass(frozen=True, slots=True)
class RecordedDeal:
    dealer: Seat
    hands: BySeat[tuple[Card, ...]]
    discards: BySeat[tuple[Card, ...]]
    starter: Card | None
    plays: tuple[Card, ...]
    claims: tuple[int | None, ...]
    """In the order of the show."""
    aided: BySeat[frozenset[int]]
    stopped_before: Pause | None
    """A go or a count that the cards imply, but that the game never reached."""
    goes: frozenset[int] = frozenset()
    """Where "go" was written, by the number of cards before it. A record need not give any."""


@dataclass(frozen=True, slots=True)
class Proof:
    fingerprint: str
    seed: str
    values: BySeat[str]


@dataclass(frozen=True, slots=True)
class Record:
    players: BySeat[str]
    rules: HouseRules
    cuts: tuple[BySeat[Card], ...]
    deals: tuple[RecordedDeal, ...]
    forfeit: tuple[Seat, Forfeit] | None
    proof: Proof | None

"""A record as read: well formed, but not yet checked against the rules."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, Protocol

from cribbage.rules.actions import Forfeit
from cribbage.rules.cards import Card
from cribbage.rules.seats import BySeat, BySide, Seat
from cribbage.rules.state import Departure, HouseRules

USUAL_FORMAT, ANY_GAME_FORMAT = 1, 2


@cache
def count_names(seats: int) -> tuple[str, ...]:
    """What a record calls each count, in the order of the show."""
    return (*("pone", "second", "third")[: seats - 1], "dealer", "crib")


@dataclass(frozen=True, slots=True)
class RecordedDeal:
    dealer: Seat
    hands: BySeat[tuple[Card, ...]]
    discards: BySeat[tuple[Card, ...]]
    to_crib: tuple[Card, ...]
    starter: Card | None
    plays: tuple[Card, ...]
    claims: tuple[int | None, ...]
    """In the order of the show."""
    aided: BySeat[frozenset[int]]
    stopped_before: str | None
    """A go or a count that the cards imply, but that the game never reached."""
    goes: frozenset[int] = frozenset()
    """Where "go" was written, by the number of cards before it. A record need not give any."""
    unseen: frozenset[Card] = frozenset()
    """Made up, in place of cards that whoever wrote the game down never saw."""


@dataclass(frozen=True, slots=True)
class Proof:
    fingerprint: str
    seed: str
    values: BySeat[str]


class MatchPlace(Protocol):
    """A game's place in its match. The `Match` that it began with is one."""

    @property
    def kind(self) -> Literal["best_of", "points"]: ...
    @property
    def length(self) -> int: ...
    @property
    def number(self) -> int: ...
    @property
    def tally(self) -> BySide[int]: ...


@dataclass(frozen=True, slots=True)
class RecordedMatch:
    kind: Literal["best_of", "points"]
    length: int
    number: int
    tally: BySide[int]


@dataclass(frozen=True, slots=True)
class Record:
    players: BySeat[str]
    rules: HouseRules
    start: BySide[int]
    """The scores before the first deal, and before three for last."""
    cuts: tuple[BySeat[Card | None], ...]
    deals: tuple[RecordedDeal, ...]
    forfeit: tuple[Seat, Forfeit] | None
    departures: tuple[Departure, ...]
    match: RecordedMatch | None
    proof: Proof | None

    def had_left(self, seat: Seat, deal: int, decision: int) -> bool:
        """Whether a computer player chose in this person's place. Deals count from 1."""
        return any(
            each.seat == seat and (each.deal, each.decision) <= (deal, decision)
            for each in self.departures
        )

    def name_of(self, seat: Seat) -> str:
        return self.players[seat] or f"seat {seat}"

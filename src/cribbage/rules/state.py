"""A game at one moment. It holds hidden cards: players get a view, never this."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cribbage.rules.cards import Card, pips
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySeat, Seat, other
from cribbage.rules.shuffle import Deck

GAME_HOLE = 121
COUNTS_IN_SHOW = 3

Phase: TypeAlias = Literal["cut", "discard", "starter", "play", "show", "over"]
Skunk: TypeAlias = Literal["none", "skunk", "double"]
Ending: TypeAlias = Literal["pegged_out", "left", "absent", "stalled", "abandoned"]


@dataclass(frozen=True, slots=True)
class HouseRules:
    own_count: BySeat[bool] = (False, False)
    """Which seats claim their own hand and crib."""
    muggins: bool = False
    skunks: bool = True
    solo: bool = False
    """Seat 1 is a program. Seat 0 may undo and take hints, and alone reads the show."""


@dataclass(frozen=True, slots=True)
class Pegs:
    back: int = 0
    front: int = 0


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Award:
    """Points made by one seat at one time."""

    seat: Seat
    part: Literal["heels", "play", "hand", "crib", "muggins"]
    lines: tuple[Line, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Count:
    """A hand or crib that has been counted."""

    award: Award
    """Its points are what was pegged, which muggins can make less than its lines."""
    claim: int | None
    muggins: Award | None
    pegs: BySeat[Pegs]
    """The board afterwards, for a reader who gets here later."""


@dataclass(frozen=True, slots=True)
class Result:
    winner: Seat | None
    skunk: Skunk
    ending: Ending


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: Seat
    dealt: BySeat[tuple[Card, ...]]
    under_cut: Card | None
    """The starter to be."""
    turn: Seat
    discards: BySeat[tuple[Card, ...]] = ((), ())
    starter: Card | None = None
    plays: tuple[Played, ...] = ()
    pile_from: int = 0
    """Where in `plays` the current count began."""
    said_go: Seat | None = None
    awards: tuple[Award, ...] = ()
    """His heels and the play."""
    counts: tuple[Count, ...] = ()
    reading: BySeat[int] = (0, 0)
    """Which count of the show each seat is looking at."""
    aided: BySeat[frozenset[int]] = (frozenset(), frozenset())
    """Decisions that were hinted or redone: 0 is the discard, 1 to 4 the cards laid."""

    @property
    def pone(self) -> Seat:
        return other(self.dealer)

    @property
    def pile(self) -> tuple[Card, ...]:
        return tuple(played.card for played in self.plays[self.pile_from :])

    @property
    def count(self) -> int:
        return pips(self.pile)

    def kept(self, seat: Seat) -> tuple[Card, ...]:
        return tuple(card for card in self.dealt[seat] if card not in self.discards[seat])

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that this seat has yet to lay."""
        laid = [played.card for played in self.plays]
        return tuple(card for card in self.kept(seat) if card not in laid)

    def decision(self, seat: Seat) -> int:
        """This seat's next decision, numbered as in `aided`."""
        return bool(self.discards[seat]) + sum(played.seat == seat for played in self.plays)


@dataclass(frozen=True, slots=True)
class Game:
    deck: Deck = field(repr=False)
    rules: HouseRules = HouseRules()
    phase: Phase = "cut"
    """A game won in the show stays in it, so that each seat can read the winning count."""
    pegs: BySeat[Pegs] = (Pegs(), Pegs())
    values: BySeat[str] = ("", "")
    has_cut: BySeat[bool] = (False, False)
    cuts: tuple[BySeat[Card], ...] = ()
    deals: tuple[Deal, ...] = ()
    result: Result | None = None
    undos: int = 0
    hints: int = 0
    before: "Game | None" = field(default=None, repr=False)
    """Where Undo leads."""

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def scores(self) -> BySeat[int]:
        return self.pegs[0].front, self.pegs[1].front

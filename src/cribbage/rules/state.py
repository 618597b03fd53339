"""A game at one moment. It holds hidden cards: players get a view, never this."""

from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from cribbage.rules.cards import Card, pips
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySeat, BySide, Seat, Side, computers_in, left_of, put
from cribbage.rules.shuffle import Deck
from cribbage.rules.variants import USUAL, Skunk, Variant

Phase: TypeAlias = Literal["cut", "discard", "starter", "play", "show", "over"]
Ending: TypeAlias = Literal["pegged_out", "left", "absent", "stalled", "abandoned"]

SKUNKS: tuple[Skunk, ...] = ("none", "skunk", "double")

if TYPE_CHECKING:
    # A type checker knows `replace`, and so checks the names and values.
    from dataclasses import replace

    changed = replace
else:
    _new, _set = object.__new__, object.__setattr__

    def changed(state, /, **changes):
        """`dataclasses.replace` for a Game or a Deal, but far quicker, as it skips `__init__`."""
        copy = _new(type(state))
        _set(copy, "__dict__", state.__dict__ | changes)
        return copy


@dataclass(frozen=True, slots=True)
class HouseRules:
    own_count: BySeat[bool] = ()
    """Which seats claim their own hand and crib. Those left out do not."""
    muggins: bool = False
    skunks: bool = True
    solo: bool = False
    """Seat 0 is the only person, and may undo and take hints."""
    variant: Variant = USUAL
    computers: BySeat[str | None] = ()
    """The computer player in each chair at the start. Left out, it follows from `solo`."""
    first_dealer: Seat | None = None
    """In a match's later games. The first cut then only adds each seat's value to the shuffle."""

    def __post_init__(self) -> None:
        seats = self.variant.seats
        own_count = self.own_count + (False,) * (seats - len(self.own_count))
        object.__setattr__(self, "own_count", own_count)
        if not self.computers:
            chairs = set(range(1, seats)) if self.solo else set()
            object.__setattr__(self, "computers", computers_in(chairs, seats))


@dataclass(frozen=True, slots=True)
class Pegs:
    back: int = 0
    front: int = 0


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card


_played = cache(Played)
"""There are few of these, and finding one is quicker than making it."""


@dataclass(frozen=True, slots=True)
class Award:
    """Points made by one seat at one time."""

    seat: Seat
    part: Literal["for_last", "heels", "play", "hand", "crib", "muggins"]
    lines: tuple[Line, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Count:
    """A hand or crib that has been counted."""

    award: Award
    """Its points are what was pegged, which muggins can make less than its lines."""
    claim: int | None
    muggins: Award | None
    pegs: BySide[Pegs]
    """The board afterwards, for a reader who gets here later."""


@dataclass(frozen=True, slots=True)
class Result:
    winner: Side | None
    skunks: BySide[Skunk]
    """How badly each side lost."""
    ending: Ending

    @property
    def skunk(self) -> Skunk:
        """That of the lowest score."""
        return max(self.skunks, key=SKUNKS.index)

    def skunk_of(self, side: Side) -> Skunk:
        """The one that this side took, or the worst that it gave."""
        return self.skunk if side == self.winner else self.skunks[side]


@dataclass(frozen=True, slots=True)
class Departure:
    """A person who left a table of three or four, or ran out of time there."""

    seat: Seat
    why: Literal["left", "absent", "stalled"]
    is_loss: bool
    deal: int
    decision: int
    """The first that was not theirs to make, in that deal, numbered as in `Deal.aided`."""


@dataclass(frozen=True)
class Deal:
    """`discards`, `plays` and `pile_from` change only by its methods, which keep the rest true."""

    dealer: Seat
    dealt: BySeat[tuple[Card, ...]]
    under_cut: Card | None
    """The starter to be."""
    turn: Seat
    to_crib: tuple[Card, ...] = ()
    """Dealt to the crib from the pack."""
    discards: BySeat[tuple[Card, ...]] = ()
    starter: Card | None = None
    plays: tuple[Played, ...] = ()
    pile_from: int = 0
    """Where in `plays` the current count began."""
    said_go: tuple[Seat, ...] = ()
    """In the current count."""
    awards: tuple[Award, ...] = ()
    """All before the show."""
    counts: tuple[Count, ...] = ()
    reading: BySeat[int] = ()
    """Which count of the show each seat is looking at."""
    aided: BySeat[frozenset[int]] = ()
    """Decisions that were hinted or redone: 0 is the discard, 1 to 4 the cards laid."""

    # These follow from the fields above. They are kept, as every move and view asks for them.
    held: BySeat[tuple[Card, ...]] = field(init=False, repr=False)
    pile: tuple[Card, ...] = field(init=False, repr=False)
    """The cards of the current count."""
    count: int = field(init=False, repr=False)

    def __post_init__(self) -> None:
        seats = len(self.dealt)
        self.__dict__.update(
            discards=self.discards or ((),) * seats,
            reading=self.reading or (0,) * seats,
            aided=self.aided or (frozenset(),) * seats,
        )
        laid = tuple([played.card for played in self.plays])
        pile = laid[self.pile_from :]
        held = tuple([_without(self.kept(seat), laid) for seat in range(seats)])
        self.__dict__.update(held=held, pile=pile, count=pips(pile))

    def with_discard(self, seat: Seat, cards: tuple[Card, ...]) -> "Deal":
        held = put(self.held, seat, _without(self.held[seat], cards))
        return changed(self, discards=put(self.discards, seat, cards), held=held)

    def with_card(self, seat: Seat, card: Card, *, turn: Seat) -> "Deal":
        hand = self.held[seat]
        place = hand.index(card)
        return changed(
            self,
            plays=(*self.plays, _played(seat, card)),
            held=put(self.held, seat, hand[:place] + hand[place + 1 :]),
            pile=(*self.pile, card),
            count=self.count + card.pips,
            turn=turn,
        )

    def with_new_count(self, *, turn: Seat) -> "Deal":
        return changed(self, pile_from=len(self.plays), pile=(), count=0, said_go=(), turn=turn)

    @property
    def pone(self) -> Seat:
        """On the dealer's left: cuts the starter, leads, and shows first."""
        return left_of(self.dealer, len(self.dealt))

    @property
    def crib(self) -> tuple[Card, ...]:
        return sum(self.discards, self.to_crib)

    @property
    def counts_in_show(self) -> int:
        return len(self.dealt) + 1

    def kept(self, seat: Seat) -> tuple[Card, ...]:
        return _without(self.dealt[seat], self.discards[seat])

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        """The cards that this seat has yet to lay."""
        return self.held[seat]

    def decision(self, seat: Seat) -> int:
        """This seat's next decision, numbered as in `aided`."""
        return bool(self.discards[seat]) + sum(played.seat == seat for played in self.plays)


def _without(cards: tuple[Card, ...], gone: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([card for card in cards if card not in gone]) if gone else cards


@dataclass(frozen=True)
class Game:
    deck: Deck = field(repr=False)
    rules: HouseRules
    pegs: BySide[Pegs]
    values: BySeat[str]
    has_cut: BySeat[bool]
    computers: BySeat[str | None]
    """The computer player in each chair now. They do not read the show."""
    phase: Phase = "cut"
    """A game won in the show stays in it, so that each seat can read the winning count."""
    cuts: tuple[BySeat[Card | None], ...] = ()
    deals: tuple[Deal, ...] = ()
    result: Result | None = None
    departures: tuple[Departure, ...] = ()
    excused: frozenset[Seat] = frozenset()
    """Those who have not moved since someone left, and so may leave too without a loss."""
    undos: int = 0
    hints: int = 0
    before: "Game | None" = field(default=None, repr=False)
    """Where Undo leads."""

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def aids(self) -> int:
        return self.undos + self.hints

    @property
    def scores(self) -> BySide[int]:
        return tuple([pegs.front for pegs in self.pegs])

    @property
    def seats(self) -> range:
        return range(len(self.values))

    def departure_of(self, seat: Seat) -> Departure | None:
        return next((each for each in self.departures if each.seat == seat), None)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, computer in enumerate(self.computers) if not computer]

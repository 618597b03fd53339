"""A game at one moment. It holds hidden cards: players get a view, never this."""

from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal, TypeAlias

from cribbage.rules.cards import Card, pips
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySeat, Seat, other, put
from cribbage.rules.shuffle import Deck

GAME_HOLE = 121
COUNTS_IN_SHOW = 3

Phase: TypeAlias = Literal["cut", "discard", "starter", "play", "show", "over"]
Skunk: TypeAlias = Literal["none", "skunk", "double"]
Ending: TypeAlias = Literal["pegged_out", "left", "absent", "stalled", "abandoned"]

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


_played = cache(Played)
"""There are few of these, and finding one is quicker than making it."""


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


@dataclass(frozen=True)
class Deal:
    """`discards`, `plays` and `pile_from` change only by its methods, which keep the rest true."""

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

    # These follow from the fields above. They are kept, as every move and view asks for them.
    held: BySeat[tuple[Card, ...]] = field(init=False, repr=False)
    pile: tuple[Card, ...] = field(init=False, repr=False)
    """The cards of the current count."""
    count: int = field(init=False, repr=False)

    def __post_init__(self) -> None:
        laid = tuple([played.card for played in self.plays])
        pile = laid[self.pile_from :]
        held = _without(self.kept(0), laid), _without(self.kept(1), laid)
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
        return changed(self, pile_from=len(self.plays), pile=(), count=0, said_go=None, turn=turn)

    @property
    def pone(self) -> Seat:
        return other(self.dealer)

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
    def aids(self) -> int:
        return self.undos + self.hints

    @property
    def scores(self) -> BySeat[int]:
        return self.pegs[0].front, self.pegs[1].front

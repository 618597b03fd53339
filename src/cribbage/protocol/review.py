"""A finished game's review, and the grade of one choice."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, BySide, Card, Message, Seat
from cribbage.protocol.terms import Variant
from cribbage.protocol.view import Line, Pegs, Played, Result

Mark: TypeAlias = Literal["best", "close", "moot", "slip", "mistake", "blunder"]


class Choice(Message):
    cards: tuple[Card, ...]
    win: float
    points: float
    """Mean points ahead of the opponent from what this choice affects."""
    mark: Mark


class Grade(Message):
    chosen: Choice
    best: Choice
    """The same as `chosen` when nothing was better."""
    loss: float
    """The chance of winning that was given up."""
    weight: float
    """What such a choice would give up in an even game. The mark follows from this."""
    why: str
    """Why `best` is better, said to the player. Empty when nothing was."""
    choices: tuple[Choice, ...]
    """The best few, with the one chosen, best first."""


class Moment(Message):
    """The table just after something happened."""

    what: Literal["deal", "discard", "starter", "play", "go", "hand", "crib"]
    seat: Seat
    """Who did it. The deal and the starter are the dealer's."""
    cards: tuple[Card, ...]
    """Those thrown, turned, laid or counted."""
    deal: int
    dealer: Seat
    hands: BySeat[tuple[Card, ...]]
    crib: tuple[Card, ...]
    """With any card that was dealt to it from the pack."""
    starter: Card | None
    pile: tuple[Played, ...]
    count: int
    pegs: BySide[Pegs]
    lines: tuple[Line, ...] = ()
    scorer: Seat | None = None
    """Whose `lines` they are. Those of a deal are three for last."""
    muggins: int = 0
    """What the seat on the left pegged for a wrong claim."""


class Left(Message):
    """A person whose chair a computer player took."""

    seat: Seat
    why: Literal["left", "absent", "stalled"]
    moment: int
    """The first after their last choice, or after the deal if they made none in it."""


class Decision(Message):
    deal: int
    seat: Seat
    number: int
    """0 is the discard, 1 to 4 the cards laid."""
    moment: int
    aided: bool
    stand_in: bool
    """A computer player made it, in the chair of a person who had left."""
    grade: Grade


class Account(Message):
    """`luck`, `skill` and `partner` add up to `result`: how far the chance moved from `start`.

    A person's account stops where they left their chair.
    """

    start: float
    """An even share, unless the record starts from uneven scores."""
    result: float
    """Up to 1 for a win, down to 0 for a loss, or to the chance when the game was cut short."""
    luck: float
    skill: float
    """What came to this seat of the chances that opponents gave up, less what it gave up."""
    partner: float
    """The same for a partner. Each of the two is given half of what the opponents gave up."""
    discards: float
    plays: float
    miscounts: float
    """These three are what this seat's choices and claims cost it, by where."""
    luck_by_deal: tuple[float, ...]
    """The first is the cut for deal. They add up to `luck`."""
    costliest: tuple[int, ...]
    """Up to three places in `decisions`, the worst first. Near-ties are never among them."""


class Review(Message):
    variant: Variant
    estimated: bool
    """The chances and marks rest on estimates."""
    for_stakes: bool
    """Skunks counted towards a match, and the marks allow for that."""
    players: BySeat[str]
    scores: BySide[int]
    result: Result | None
    skunks: bool
    departures: tuple[Left, ...]
    moments: tuple[Moment, ...]
    chances: BySeat[tuple[float | None, ...]]
    """The chance to win at each moment on what that seat knew; null where it was not judged."""
    decisions: tuple[Decision, ...]
    """Forced cards are left out."""
    accounts: BySeat[Account]


class Reviewed(Message):
    seat: Seat
    """Yours. In an imported game it is the one with your name, or else 0."""
    review: Review
    warnings: tuple[str, ...] = ()
    """For an imported game: keys that were passed over, and a proof that does not check out."""

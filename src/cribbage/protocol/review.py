"""A finished game's review, and the grade of one choice."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, Card, Message, Seat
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
    starter: Card | None
    pile: tuple[Played, ...]
    count: int
    pegs: BySeat[Pegs]
    lines: tuple[Line, ...] = ()
    scorer: Seat | None = None
    """Whose `lines` they are."""
    muggins: int = 0
    """What the other seat pegged for a wrong claim."""


class Decision(Message):
    deal: int
    seat: Seat
    number: int
    """0 is the discard, 1 to 4 the cards laid."""
    moment: int
    aided: bool
    grade: Grade


class Account(Message):
    """A game starts at an even chance, and `luck` plus `skill` is how far it moved: `result`."""

    result: float
    """0.5 for a win and -0.5 for a loss. For a game cut short, the chance then, less 0.5."""
    luck: float
    skill: float
    """What the opponent gave up, less what this seat did."""
    discards: float
    plays: float
    miscounts: float
    """These three are what this seat's choices and claims cost it, by where."""
    luck_by_deal: tuple[float, ...]
    """The first is the cut for deal. They add up to `luck`."""
    costliest: tuple[int, ...]
    """Up to three places in `decisions`, the worst first. Near-ties are never among them."""


class Review(Message):
    players: BySeat[str]
    scores: BySeat[int]
    result: Result | None
    skunks: bool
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

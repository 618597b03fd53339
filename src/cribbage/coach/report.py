"""A game's review. Anything given by seat is as that seat sees it."""

from dataclasses import dataclass

from cribbage.coach.grades import Grade
from cribbage.coach.story import Left, Moment
from cribbage.rules.seats import BySeat, BySide, Seat
from cribbage.rules.state import Result
from cribbage.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Decision:
    deal: int
    seat: Seat
    number: int
    """0 is the discard, 1 to 4 the cards laid."""
    moment: int
    aided: bool
    stand_in: bool
    """A computer player made it, in the chair of a person who had left."""
    grade: Grade


@dataclass(frozen=True, slots=True)
class Account:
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


@dataclass(frozen=True, slots=True)
class Review:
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

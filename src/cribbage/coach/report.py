"""A game's review. Anything given by seat is as that seat sees it."""

from dataclasses import dataclass

from cribbage.coach.grades import Grade
from cribbage.coach.story import Moment
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.state import Result


@dataclass(frozen=True, slots=True)
class Decision:
    deal: int
    seat: Seat
    number: int
    """0 is the discard, 1 to 4 the cards laid."""
    moment: int
    aided: bool
    grade: Grade


@dataclass(frozen=True, slots=True)
class Account:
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


@dataclass(frozen=True, slots=True)
class Review:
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

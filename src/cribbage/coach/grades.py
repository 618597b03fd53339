"""How good a choice was. The numbers are master's; this is what they are taken to mean."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cribbage.rules.cards import Card

Mark: TypeAlias = Literal["best", "close", "moot", "slip", "mistake", "blunder"]
"""A moot choice lost points in a game already decided. It is neither sound nor a fault."""

SOUND: tuple[Mark, ...] = ("best", "close")
FAULTS: tuple[Mark, ...] = ("slip", "mistake", "blunder")
COSTLY: tuple[Mark, ...] = ("mistake", "blunder")

_LEAST_WEIGHT: tuple[tuple[Mark, float], ...] = (
    ("blunder", 0.04),
    ("mistake", 0.015),
    ("slip", 0.005),
)
_A_POINT = 0.02
"""About what one point is worth in an even game."""
_NEAR_TIE_POINTS = 0.25
_DECIDED = 0.01
_ROUNDING = 1e-5
"""Chances nearer than this are equal, as far as the engine's arithmetic can tell."""


@dataclass(frozen=True, slots=True)
class Choice:
    cards: tuple[Card, ...]
    win: float
    points: float
    """Mean points ahead of the opponent from what this choice affects."""
    mark: Mark


@dataclass(frozen=True, slots=True)
class Grade:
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


def weigh(best_win: float, win: float, points_lost: float, worth_lost: float) -> float:
    """A loss, as it would be in an even game.

    When a game is all but decided even a bad choice moves the chance very little, so the loss is
    measured against the doubt that is left. Tiny chances are the least exact, so it is scaled up
    only as far as the points thrown away bear it out.

    `worth_lost` is the fall in the engine's `value`: in the chance to win, unless skunks count.
    """
    if worth_lost < _ROUNDING:
        return 0.0
    chance = (best_win + win) / 2
    doubt = max(4 * chance * (1 - chance), _ROUNDING)
    return max(worth_lost, min(worth_lost / doubt, points_lost * _A_POINT))


def mark_for(weight: float, win: float, points_lost: float) -> Mark:
    for mark, least in _LEAST_WEIGHT:
        if weight >= least:
            return mark
    if weight == 0 and points_lost >= _NEAR_TIE_POINTS and min(win, 1 - win) < _DECIDED:
        return "moot"
    return "best" if weight == 0 and points_lost < 0.005 else "close"

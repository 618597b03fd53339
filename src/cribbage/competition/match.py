"""A match: the best of so many games, or a race to match points."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cribbage.rules.errors import CribbageError
from cribbage.rules.seats import BySide, Seat, Side, round_from
from cribbage.rules.state import SKUNKS, Game, Result

MatchKind: TypeAlias = Literal["best_of", "points"]
Stakes: TypeAlias = tuple[int, int, int]
"""What a win, a skunk and a double skunk are worth."""

BEST_OF = (3, 5, 7)
MATCH_POINTS = range(2, 22)
WINS_ALONE: Stakes = (1, 1, 1)
_WITH_SKUNKS: Stakes = (1, 2, 3)


@dataclass(frozen=True, slots=True)
class MatchLength:
    kind: MatchKind
    length: int
    """The games that it is the best of, or the points that it is a race to."""

    def __post_init__(self) -> None:
        given = str(self.length)[:20]
        if self.kind == "best_of" and self.length not in BEST_OF:
            raise CribbageError(f"a match is the best of 3, 5 or 7 games, not {given}")
        if self.kind == "points" and self.length not in MATCH_POINTS:
            least, most = MATCH_POINTS[0], MATCH_POINTS[-1]
            raise CribbageError(f"a race is to between {least} and {most} points, not {given}")


@dataclass(frozen=True, slots=True)
class Match(MatchLength):
    """A match as it stands. Each game carries the one that it began with."""

    tally: BySide[int]
    """Games won, or match points."""
    number: int = 1
    """Of the game."""
    cut_short: Result | None = None
    """The game that was forfeited or abandoned, and the match with it."""

    @property
    def needed(self) -> int:
        """With three sides, the best of 3 is still the first to 2, and so can take four games."""
        return self.length if self.kind == "points" else self.length // 2 + 1

    @property
    def winner(self) -> Side | None:
        if self.cut_short:
            return self.cut_short.winner
        most = max(self.tally)
        return self.tally.index(most) if most >= self.needed else None

    @property
    def is_over(self) -> bool:
        return bool(self.cut_short) or self.winner is not None

    @property
    def stakes(self) -> Stakes:
        return stakes_in(self.kind, self.length, self.tally)

    def after(self, result: Result) -> "Match":
        if result.ending != "pegged_out":
            return replace(self, cut_short=result)
        worth = _WITH_SKUNKS[SKUNKS.index(result.skunk)] if self.kind == "points" else 1
        tally = tuple(n + worth * (side == result.winner) for side, n in enumerate(self.tally))
        return replace(self, tally=tally)


def stakes_in(kind: MatchKind, length: int, tally: BySide[int]) -> Stakes:
    """A skunk is worth no more than the side that is furthest behind could use."""
    to_go = length - min(tally)
    if kind == "best_of" or to_go < 1:
        return WINS_ALONE
    win, skunk, double = (min(each, to_go) for each in _WITH_SKUNKS)
    return win, skunk, double


def begin(length: MatchLength, sides: int) -> Match:
    return Match(length.kind, length.length, (0,) * sides)


def next_dealer(game: Game) -> Seat:
    """The lowest score deals. Of partners or tied losers, the first to the last dealer's left."""
    variant = game.rules.variant
    seats = round_from(game.deal.dealer, variant.seats)
    return min(seats, key=lambda seat: game.scores[variant.side_of(seat)])

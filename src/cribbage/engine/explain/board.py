"""What hints say of the players and the score, and when the score is the reason for a choice."""

from cribbage.engine.analysis import Option
from cribbage.engine.explain.words import NOTICEABLE
from cribbage.engine.position import CHAIR_WORDS, ME, Chair, Position
from cribbage.rules.seats import left_of

_SKUNK_IN_PLAY = 0.003
"""A smaller gain from skunks than this, in chances to win, is not worth a word."""


def player(position: Position, chair: Chair) -> str:
    """`your opponent`, `your partner`, `the player on your left`."""
    word = CHAIR_WORDS[position.variant.seats][chair]
    return f"the player on your {word}" if word in ("left", "right") else f"your {word}"


def side_of(position: Position, opponent: Chair) -> str:
    return "the other side" if _has_partners(position) else player(position, opponent)


def nearest_rival(position: Position) -> tuple[str, int]:
    """The other side that needs least, and how much."""
    need = min(position.needs[1:])
    return side_of(position, position.needs.index(need, 1)), need


def you_need(position: Position) -> str:
    return "Your side needs" if _has_partners(position) else "You need"


def counts_first(position: Position) -> bool:
    return left_of(position.dealt_by, position.variant.seats) == ME


def score_decides(better: Option, other: Option) -> bool:
    """Whether a better choice must be explained by the board, as points alone do not show why."""
    points_gained = better.points - other.points
    ordinary_gain = 0.005 + 0.04 * max(points_gained, 0)
    return points_gained < -NOTICEABLE or better.win - other.win > ordinary_gain


def skunk_decides(better: Option, other: Option) -> bool:
    """Whether it is better for what it does about a skunk, and not by points or by wins."""
    win_gained = better.win - other.win
    by_skunks = better.value - other.value - win_gained
    if win_gained < 0 < by_skunks and better.points < other.points:
        return True
    return by_skunks > max(win_gained, _SKUNK_IN_PLAY) and better.points < other.points + NOTICEABLE


def about_the_skunk(option: Option, choice: str) -> str:
    does = "plays for one" if option.value > option.win else "guards against one"
    return f"A skunk counts extra here, and {choice} {does}."


def _has_partners(position: Position) -> bool:
    return position.variant.seats > position.variant.sides

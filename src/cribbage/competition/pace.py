"""How long a player has for each move of a slow game."""

from typing import Literal, NamedTuple, TypeAlias

Days: TypeAlias = Literal[1, 3, 7]
"""None in its place means no clock."""

DAY = 24 * 60 * 60
USUAL_DAYS: Days = 3


class Clock(NamedTuple):
    warns: float | None
    due: float | None


STOPPED = Clock(None, None)


def clock_from(now: float, days: Days | None) -> Clock:
    """The warning comes a day before the end, or six hours if there is only one."""
    if days is None:
        return STOPPED
    due = now + days * DAY
    return Clock(due - (DAY if days > 1 else DAY / 4), due)

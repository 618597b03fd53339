"""The clocks of an online match. They follow from the log and from who is here."""

from typing import Literal, NamedTuple

from cribbage.rules.actions import Abandon, Action, Forfeit, Hurry
from cribbage.rules.game import move_due
from cribbage.rules.seats import SEATS, BySeat, Seat, other
from cribbage.rules.show import has_finished_reading
from cribbage.server.table import Table
from cribbage.store.matches import Sitter

ABSENT_SECONDS = 60
STALL_SECONDS = 120
STALL_WARNING_SECONDS = 60
READING_SECONDS = 30
_AFTER_RETURN_SECONDS = 15


class Deadline(NamedTuple):
    time: float
    seat: Seat
    why: Literal["absent", "stalled", "reading"]


def deadlines(table: Table, sitters: BySeat[Sitter], now: float) -> list[Deadline]:
    """Those that players should be shown now, soonest first."""
    game = table.game
    if game.result:
        return []
    found = []
    for seat, sitter in zip(SEATS, sitters, strict=True):
        due = move_due(game, seat)
        waited_for = due == "next" and has_finished_reading(game, other(seat))
        if waited_for:
            found.append(Deadline(table.asked[other(seat)].time + READING_SECONDS, seat, "reading"))
        if sitter.absent_since is not None:
            found.append(Deadline(sitter.absent_since + ABSENT_SECONDS, seat, "absent"))
        elif due and not waited_for and now >= table.asked[seat].time + STALL_WARNING_SECONDS:
            found.append(Deadline(_stall_time(table.asked[seat].time, sitter), seat, "stalled"))
    return sorted(found)


def is_slow(table: Table, now: float) -> bool:
    """Whether a warning for stalling could be due."""
    one, two = table.asked
    return now - STALL_WARNING_SECONDS >= min(one.time, two.time)


def ruling(table: Table, sitters: BySeat[Sitter], now: float) -> tuple[Seat, Action] | None:
    """What the house does now, for a deadline that has passed."""
    found = deadlines(table, sitters, now)
    if not found or found[0].time > now:
        return None
    _, seat, why = found[0]
    if why == "reading":
        return other(seat), Hurry()
    both_stalled = sum(each.why == "stalled" and each.time <= now for each in found) == len(SEATS)
    if both_stalled or all(sitter.absent_since is not None for sitter in sitters):
        return seat, Abandon()
    return seat, Forfeit(why)


def _stall_time(asked: float, sitter: Sitter) -> float:
    time = asked + STALL_SECONDS
    if sitter.returned is None:
        return time
    # A moment to move after a dropped line, capped so that dropping it is no way to stall.
    latest = time + ABSENT_SECONDS + _AFTER_RETURN_SECONDS
    return min(max(time, sitter.returned + _AFTER_RETURN_SECONDS), latest)

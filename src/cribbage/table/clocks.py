"""The clocks of an online match. They follow from the log and from who is here."""

from typing import Literal, NamedTuple, Protocol

from cribbage.rules.actions import Abandon, Action, Forfeit, Hurry
from cribbage.rules.game import giving_up, move_due
from cribbage.rules.seats import SEATS, BySeat, Seat, other
from cribbage.rules.show import has_finished_reading
from cribbage.table.table import Table

ABSENT_SECONDS = 60
STALL_SECONDS = 120
STALL_WARNING_SECONDS = 60
READING_SECONDS = 30
_AFTER_RETURN_SECONDS = 15


class Presence(Protocol):
    """When a player's connection was lost, if it is, and when it last came back."""

    @property
    def absent_since(self) -> float | None: ...

    @property
    def returned(self) -> float | None: ...


class Deadline(NamedTuple):
    time: float
    seat: Seat
    why: Literal["absent", "stalled", "reading"]


def deadlines(table: Table, players: BySeat[Presence], now: float) -> list[Deadline]:
    """Those that players should be shown now, soonest first."""
    game = table.game
    if game.result:
        return []
    found = []
    for seat, player in zip(SEATS, players, strict=True):
        due = move_due(game, seat)
        waited_for = due == "next" and has_finished_reading(game, other(seat))
        if waited_for:
            found.append(Deadline(table.asked[other(seat)].time + READING_SECONDS, seat, "reading"))
        if player.absent_since is not None:
            found.append(Deadline(player.absent_since + ABSENT_SECONDS, seat, "absent"))
        elif due and not waited_for and now >= table.asked[seat].time + STALL_WARNING_SECONDS:
            found.append(Deadline(_stall_time(table.asked[seat].time, player), seat, "stalled"))
    return sorted(found)


def is_slow(table: Table, now: float) -> bool:
    """Whether a warning for stalling could be due."""
    one, two = table.asked
    return now - STALL_WARNING_SECONDS >= min(one.time, two.time)


def ruling(table: Table, players: BySeat[Presence], now: float) -> tuple[Seat, Action] | None:
    """What the table does now, for a deadline that has passed."""
    found = deadlines(table, players, now)
    if not found or found[0].time > now:
        return None
    _, seat, why = found[0]
    if why == "reading":
        return other(seat), Hurry()
    both_stalled = sum(each.why == "stalled" and each.time <= now for each in found) == len(SEATS)
    if both_stalled or all(player.absent_since is not None for player in players):
        return seat, Abandon()
    return seat, giving_up(table.game, Forfeit(why))


def _stall_time(asked: float, player: Presence) -> float:
    time = asked + STALL_SECONDS
    if player.returned is None:
        return time
    # A moment to move after a dropped line, capped so that dropping it is no way to stall.
    latest = time + ABSENT_SECONDS + _AFTER_RETURN_SECONDS
    return min(max(time, player.returned + _AFTER_RETURN_SECONDS), latest)

"""The clocks of an online game. They follow from the log and from who is here."""

from typing import Literal, NamedTuple, Protocol

from cribbage.rules.actions import Abandon, Action, Forfeit, Hurry
from cribbage.rules.endings import giving_up
from cribbage.rules.game import move_due
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.show import has_finished_reading
from cribbage.table.table import Table

ABSENT_SECONDS = 60
STALL_SECONDS = 120
STALL_WARNING_SECONDS = 60
READING_SECONDS_A_COUNT = 10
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
    if game.result and len(game.seats) == 2:
        return []
    found = []
    readers = _finished_reading(table)
    for seat in game.people:
        player, due = players[seat], None if game.result else move_due(game, seat)
        waited_for = due == "next" and bool(readers)
        if waited_for:
            allowed = READING_SECONDS_A_COUNT * game.deal.counts_in_show
            found.append(Deadline(table.asked[readers[0]].time + allowed, seat, "reading"))
        if player.absent_since is not None:
            found.append(Deadline(player.absent_since + ABSENT_SECONDS, seat, "absent"))
        elif due and not waited_for and now >= table.asked[seat].time + STALL_WARNING_SECONDS:
            found.append(Deadline(_stall_time(table.asked[seat].time, player), seat, "stalled"))
    return sorted(found)


def _finished_reading(table: Table) -> list[Seat]:
    """The people who have read the whole show, the first to do so first."""
    game = table.game
    if game.phase != "show":
        return []
    readers = (seat for seat in game.people if has_finished_reading(game, seat))
    return sorted(readers, key=lambda seat: table.asked[seat].number)


def first_warning(table: Table) -> float:
    """No warning for stalling is due before this time."""
    return min(table.asked).time + STALL_WARNING_SECONDS


def ruling(table: Table, players: BySeat[Presence], now: float) -> tuple[Seat, Action] | None:
    """What the table does now, for a deadline that has passed."""
    found = deadlines(table, players, now)
    if table.game.result or not found or found[0].time > now:
        return None
    _, seat, why = found[0]
    if why == "reading":
        return _finished_reading(table)[0], Hurry()
    people = table.game.people
    stalled = sum(each.why == "stalled" and each.time <= now for each in found)
    all_gone = stalled == len(people) or all(
        players[each].absent_since is not None for each in people
    )
    # One person among computer players has nobody's outage to share.
    if all_gone and len(people) > 1:
        return seat, Abandon()
    return seat, giving_up(table.game, Forfeit(why))


def _stall_time(asked: float, player: Presence) -> float:
    time = asked + STALL_SECONDS
    if player.returned is None:
        return time
    # A moment to move after a dropped line, capped so that dropping it is no way to stall.
    latest = time + ABSENT_SECONDS + _AFTER_RETURN_SECONDS
    return min(max(time, player.returned + _AFTER_RETURN_SECONDS), latest)

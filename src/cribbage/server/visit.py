"""A guest who is connected to this server, by one socket or several.

All their sockets are sent the same. When anything of theirs changes, anywhere, their place
is read again and the differences go out.
"""

import asyncio
import logging
from collections.abc import Iterator

from cribbage.rules.seats import Seat
from cribbage.server import telling
from cribbage.server.client import BANNED, NO_GUEST, Client
from cribbage.server.deadlines import Deadline, deadlines, is_slow
from cribbage.server.problems import problem
from cribbage.server.protocol.base import Outgoing
from cribbage.server.protocol.guest import GuestChanged
from cribbage.server.protocol.online import LeftMatch, Match
from cribbage.server.protocol.socket import Welcome
from cribbage.server.table import Table
from cribbage.server.tables import Tables
from cribbage.store import games, matches
from cribbage.store.database import Database
from cribbage.store.errors import Refused
from cribbage.store.place import Place, place_of

log = logging.getLogger("cribbage")


class Visit:
    def __init__(self, guest_id: str, database: Database, tables: Tables) -> None:
        self.guest_id = guest_id
        self.clients: set[Client] = set()
        self.arriving: set[Client] = set()
        self.place: Place | None = None
        self.quincy_table: Table | None = None
        self.match_table: Table | None = None
        self.refresh_due = False
        self._database = database
        self._tables = tables
        self._lock = asyncio.Lock()
        self._deadlines: list[Deadline] = []

    def send(self, message: Outgoing) -> None:
        text = message.model_dump_json()
        for client in self.clients:
            client.send_text(text)

    def seat_at(self, table: Table) -> Seat:
        return table.stored.seat_of(self.guest_id)

    def table(self, game_id: str) -> Table:
        for table in (self.quincy_table, self.match_table):
            if table and table.id == game_id:
                return table
        raise games.no_such_game()

    async def refresh(self) -> None:
        async with self._lock:
            self.refresh_due = False
            try:
                place = await self._database.read(place_of, self.guest_id)
            except Refused as refusal:
                self._turn_out(NO_GUEST, str(refusal))
                return
            if place.guest.banned:
                self._turn_out(BANNED, "This guest is barred.")
            else:
                await self._move_to(place)

    async def end(self) -> None:
        async with self._lock:
            self._unfollow(self.quincy_table)
            self._unfollow(self.match_table)
            self.quincy_table = self.match_table = self.place = None

    def send_standing(self, client: Client) -> None:
        if self.place and self.place.standing and client.search is not None:
            client.send(telling.standing(self.place.standing, self._database.clock.now()))

    def watch_clocks(self) -> None:
        """Send the match again if a countdown has started, stopped or moved."""
        if self._deadlines != self._current_deadlines() and (match := self._match()):
            self.send(match)

    def has_clock_running(self, now: float) -> bool:
        """Asked of every visit each second, so it is quick. Moves start the other countdowns."""
        table = self.match_table
        return bool(self._deadlines or (table and is_slow(table, now)))

    def has_deadline_passed(self, now: float) -> bool:
        return bool(self._deadlines) and self._deadlines[0].time <= now

    async def _move_to(self, place: Place) -> None:
        held: list[Table | None] = []
        troubles: list[Refused] = []
        try:
            for game_id in (place.guest.quincy_game, place.guest.match_game):
                held.append(await self._hold(game_id, troubles))
        except BaseException:
            for table in filter(None, held):
                self._tables.release(table.id)
            raise
        # Nothing waits from here on, so no update can slip in before its snapshot.
        was, old_quincy, old_match = self.place, self.quincy_table, self.match_table
        self._unfollow(old_quincy)
        self._unfollow(old_match)
        self.place, (self.quincy_table, self.match_table) = place, held
        if was:
            for message in self._changes(was, place, old_quincy, old_match):
                self.send(message)
            if place.standing != was.standing:
                for client in self.clients:
                    self.send_standing(client)
        for client in self.arriving:
            for message in self._everything(place):
                client.send(message)
        self.clients |= self.arriving
        self.arriving.clear()
        for trouble in troubles:
            self.send(problem(trouble))
        # With no socket left, the seat may already be followed by this guest's next visit.
        for table in filter(None, held if self.clients else ()):
            table.followers[self.seat_at(table)] = self.send
            table.on_change(table)

    async def _hold(self, game_id: str | None, troubles: list[Refused]) -> Table | None:
        if game_id is None:
            return None
        try:
            table = await self._tables.hold(game_id)
            if self.guest_id in table.stored.guests:
                return table
            self._tables.release(game_id)
            raise games.unreadable()
        except Refused:
            log.error("Game %s cannot be read, and is set aside.", game_id)
            troubles.append(games.unreadable())
            await self._database.write(matches.set_aside, game_id, self.guest_id)
            return None

    def _unfollow(self, table: Table | None) -> None:
        if table:
            seat = self.seat_at(table)
            if table.followers.get(seat) == self.send:
                del table.followers[seat]
            self._tables.release(table.id)

    def _everything(self, place: Place) -> Iterator[Outgoing]:
        yield Welcome(
            guest=telling.guest(place.guest),
            quincy_game=self.quincy_table.id if self.quincy_table else None,
            match=self.match_table.id if self.match_table else None,
        )
        if self.quincy_table:
            yield self.quincy_table.snapshot(0)
        if self.match_table and (match := self._match()):
            yield match
            yield self.match_table.snapshot(self.seat_at(self.match_table))

    def _changes(
        self, was: Place, place: Place, old_quincy: Table | None, old_match: Table | None
    ) -> Iterator[Outgoing]:
        if place.guest != was.guest:
            guest = telling.guest(place.guest)
            if guest != telling.guest(was.guest):
                yield GuestChanged(guest=guest)
        if self.quincy_table and self.quincy_table is not old_quincy:
            yield self.quincy_table.snapshot(0)
        if old_match and not self.match_table:
            yield LeftMatch(game=old_match.id)
        is_new = self.match_table is not old_match
        if (is_new or place.sitters != was.sitters) and (match := self._match()):
            yield match
        if self.match_table and is_new:
            yield self.match_table.snapshot(self.seat_at(self.match_table))

    def _current_deadlines(self) -> list[Deadline]:
        if self.match_table and self.place and self.place.sitters:
            return deadlines(self.match_table, self.place.sitters, self._database.clock.now())
        return []

    def _match(self) -> Match | None:
        self._deadlines = self._current_deadlines()
        if not (self.match_table and self.place and self.place.sitters):
            return None
        table, now = self.match_table, self._database.clock.now()
        return telling.match(
            table.id, self.seat_at(table), self.place.sitters, self._deadlines, now
        )

    def _turn_out(self, code: int, reason: str) -> None:
        for client in self.clients | self.arriving:
            client.close(code, reason)

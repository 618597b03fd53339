"""A guest who is connected to this server, by one socket or several.

All their sockets are sent the same. When anything of theirs changes, anywhere, their snapshot
is read again and the differences go out.
"""

import asyncio
import logging
from collections.abc import Iterator

from cribbage.protocol.base import Message, to_json
from cribbage.protocol.guest import GuestChanged
from cribbage.protocol.online import Match
from cribbage.protocol.socket import Welcome
from cribbage.rules.seats import Seat
from cribbage.server import presenters
from cribbage.server.errors import problem
from cribbage.server.play.live_table import LiveTable
from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connection import BANNED, NO_GUEST, Connection
from cribbage.store.db.database import Database
from cribbage.store.errors import NoSuchGame, Refused, UnreadableGame
from cribbage.store.lobby import matches
from cribbage.store.players import snapshot
from cribbage.store.players.snapshot import PlayerSnapshot
from cribbage.table.bot import PLAYER_SEAT
from cribbage.table.clocks import Deadline, deadlines, is_slow

log = logging.getLogger("cribbage")


class Session:
    def __init__(self, guest_id: str, database: Database, tables: Tables) -> None:
        self.guest_id = guest_id
        self.connections: set[Connection] = set()
        self.arriving: set[Connection] = set()
        self.player: PlayerSnapshot | None = None
        self.quincy_table: LiveTable | None = None
        self.match_table: LiveTable | None = None
        self.refresh_due = False
        self._database = database
        self._tables = tables
        self._lock = asyncio.Lock()
        self._deadlines: list[Deadline] = []

    @property
    def everyone(self) -> set[Connection]:
        """With those that have yet to be sent their welcome."""
        return self.connections | self.arriving

    @property
    def is_behind(self) -> bool:
        """Something of this guest's has changed, and they have yet to be sent it."""
        return self.refresh_due or self._lock.locked()

    def send(self, message: Message) -> None:
        text = to_json(message)
        for connection in self.connections:
            connection.send_text(text)

    def seat_at(self, table: LiveTable) -> Seat:
        return table.stored.seat_of(self.guest_id)

    def table(self, game_id: str) -> LiveTable:
        for table in (self.quincy_table, self.match_table):
            if table and table.id == game_id:
                return table
        raise NoSuchGame

    async def refresh(self) -> None:
        async with self._lock:
            self.refresh_due = False
            try:
                player = await self._database.read(snapshot.read, self.guest_id)
            except Refused as refusal:
                self._close_all(NO_GUEST, str(refusal))
                return
            if player.guest.banned:
                self._close_all(BANNED, "This guest is barred.")
            else:
                await self._update_to(player)

    async def end(self) -> None:
        async with self._lock:
            self._unfollow(self.quincy_table)
            self._unfollow(self.match_table)
            self.quincy_table = self.match_table = self.player = None

    def send_standing(self, connection: Connection) -> None:
        if self.player and self.player.standing and connection.search is not None:
            connection.send(presenters.standing(self.player.standing, self._database.clock.now()))

    def send_countdowns(self) -> None:
        """Send the match again if a countdown has started, stopped or moved."""
        if self._deadlines != self._current_deadlines() and (match := self._match()):
            self.send(match)

    def has_clock_running(self, now: float) -> bool:
        """Asked of every session each second, so it is quick. Moves start the other countdowns."""
        table = self.match_table
        return bool(self._deadlines or (table and is_slow(table.state, now)))

    def has_deadline_passed(self, now: float) -> bool:
        return bool(self._deadlines) and self._deadlines[0].time <= now

    async def _update_to(self, player: PlayerSnapshot) -> None:
        held: list[LiveTable | None] = []
        unreadable: list[str] = []
        try:
            for game_id in (player.guest.quincy_game, player.guest.match_game):
                held.append(await self._hold(game_id, unreadable))
        except BaseException:
            for table in filter(None, held):
                self._tables.release(table.id)
            raise
        # Nothing waits from here on, so no update can slip in before its snapshot.
        was, old_quincy, old_match = self.player, self.quincy_table, self.match_table
        self._unfollow(old_quincy)
        self._unfollow(old_match)
        self.player, (self.quincy_table, self.match_table) = player, held
        if was:
            for message in self._changes(was, player, old_quincy, old_match):
                self.send(message)
            if player.standing != was.standing:
                for connection in self.connections:
                    self.send_standing(connection)
        for connection in self.arriving:
            for message in self._everything(player):
                connection.send(message)
        self.connections |= self.arriving
        self.arriving.clear()
        for game_id in unreadable:
            self.send(problem(UnreadableGame(), game=game_id))
        # With no socket left, the seat may already be followed by this guest's next session.
        for table in filter(None, held if self.connections else ()):
            table.followers[self.seat_at(table)] = self.send
            table.on_change(table)

    async def _hold(self, game_id: str | None, unreadable: list[str]) -> LiveTable | None:
        if game_id is None:
            return None
        try:
            table = await self._tables.hold(game_id)
            if self.guest_id in table.stored.guests:
                return table
            self._tables.release(game_id)
            raise UnreadableGame
        except Refused:
            log.error("Game %s cannot be read, and is set aside.", game_id)
            unreadable.append(game_id)
            await self._database.write(matches.set_aside, game_id, self.guest_id)
            return None

    def _unfollow(self, table: LiveTable | None) -> None:
        if table:
            seat = self.seat_at(table)
            if table.followers.get(seat) == self.send:
                del table.followers[seat]
            self._tables.release(table.id)

    def _everything(self, player: PlayerSnapshot) -> Iterator[Message]:
        yield Welcome(
            guest=presenters.guest(player.guest),
            quincy_game=self.quincy_table.id if self.quincy_table else None,
            match=self.match_table.id if self.match_table else None,
        )
        if self.quincy_table:
            yield self.quincy_table.snapshot(PLAYER_SEAT)
        if self.match_table and (match := self._match()):
            yield match
            yield self.match_table.snapshot(self.seat_at(self.match_table))
        if player.friends_waiting:
            yield presenters.invite_opened(player.friends_waiting)

    def _changes(
        self,
        was: PlayerSnapshot,
        player: PlayerSnapshot,
        old_quincy: LiveTable | None,
        old_match: LiveTable | None,
    ) -> Iterator[Message]:
        if player.guest != was.guest:
            guest = presenters.guest(player.guest)
            if guest != presenters.guest(was.guest):
                yield GuestChanged(guest=guest)
        if self.quincy_table and self.quincy_table is not old_quincy:
            yield self.quincy_table.snapshot(PLAYER_SEAT)
        if old_match and not self.match_table:
            yield presenters.left_match(old_match.id, old_match.state.game)
        is_new = self.match_table is not old_match
        if (is_new or player.match_players != was.match_players) and (match := self._match()):
            yield match
        if self.match_table and is_new:
            yield self.match_table.snapshot(self.seat_at(self.match_table))
        if player.friends_waiting != was.friends_waiting:
            yield presenters.invite_opened(player.friends_waiting)

    def _current_deadlines(self) -> list[Deadline]:
        if self.match_table and self.player and self.player.match_players:
            return deadlines(
                self.match_table.state, self.player.match_players, self._database.clock.now()
            )
        return []

    def _match(self) -> Match | None:
        self._deadlines = self._current_deadlines()
        if not (self.match_table and self.player and self.player.match_players):
            return None
        table, now = self.match_table, self._database.clock.now()
        return presenters.match(
            table.id, self.seat_at(table), self.player.match_players, self._deadlines, now
        )

    def _close_all(self, code: int, reason: str) -> None:
        for connection in self.everyone:
            connection.close(code, reason)

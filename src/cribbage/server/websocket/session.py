"""A guest who is connected to this server, by one socket or several.

All their sockets are sent the same. When anything of theirs changes, anywhere, their snapshot
is read again and the differences go out.
"""

import asyncio
import logging
from collections.abc import Iterator
from math import inf
from typing import TypeAlias

from cribbage.protocol.base import Message
from cribbage.protocol.friends import InboxChanged
from cribbage.protocol.guest import GuestChanged
from cribbage.protocol.online import OnlineTable
from cribbage.protocol.socket import OpenGame, Welcome
from cribbage.rules.seats import Seat
from cribbage.server import presenters
from cribbage.server.errors import problem
from cribbage.server.play.live_table import LiveTable
from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connection import BANNED, NO_GUEST, TRY_AGAIN, Connection
from cribbage.store.db.batches import Batches
from cribbage.store.db.database import Database
from cribbage.store.errors import NoSuchGuest, Refused, UnreadableGame
from cribbage.store.lobby import arrivals
from cribbage.store.players.snapshot import PlayerSnapshot
from cribbage.table.clocks import Deadline, deadlines, first_warning

log = logging.getLogger("cribbage")

Snapshots: TypeAlias = Batches[str, PlayerSnapshot | None]


class Session:
    def __init__(
        self, guest_id: str, database: Database, snapshots: Snapshots, tables: Tables
    ) -> None:
        self.guest_id = guest_id
        self.connections: set[Connection] = set()
        self.arriving: set[Connection] = set()
        self.player: PlayerSnapshot | None = None
        self.tables: dict[str, LiveTable] = {}
        """The games that this guest is sent, by id."""
        self.refresh_due = False
        self._database = database
        self._snapshots = snapshots
        self._loaded = tables
        self._lock = asyncio.Lock()
        self._deadlines: list[Deadline] = []
        self._first_warning = inf

    @property
    def everyone(self) -> set[Connection]:
        """With those that have yet to be sent their welcome."""
        return self.connections | self.arriving

    @property
    def is_behind(self) -> bool:
        """Something of this guest's has changed, and they have yet to be sent it."""
        return self.refresh_due or self._lock.locked()

    @property
    def computer_table(self) -> LiveTable | None:
        return self.tables.get(self.player.guest.quincy_game or "") if self.player else None

    @property
    def online_table(self) -> LiveTable | None:
        return self.tables.get(self.player.guest.match_game or "") if self.player else None

    def send(self, message: Message) -> None:
        for connection in self.connections:
            connection.send(message)

    def seat_at(self, table: LiveTable) -> Seat:
        return table.stored.seat_of(self.guest_id)

    async def refresh(self) -> None:
        async with self._lock:
            self.refresh_due = False
            player = await self._snapshots.add(self.guest_id)
            if player is None:
                self._close_all(NO_GUEST, NoSuchGuest.sentence)
            elif player.guest.banned:
                self._close_all(BANNED, "This guest is barred.")
            else:
                if self.player and self.player.sign_outs != player.sign_outs:
                    self._close_all(TRY_AGAIN, "A device has been signed out.")
                await self._update_to(player)

    async def end(self) -> None:
        async with self._lock:
            self._unfollow()
            self.tables, self.player = {}, None

    def send_standing(self, connection: Connection) -> None:
        if self.player and self.player.standing and connection.search is not None:
            connection.send(presenters.standing(self.player.standing, self._database.clock.now()))

    def send_countdowns(self) -> None:
        """Send the online table again if a countdown has started, stopped or moved."""
        table = self.online_table
        self._first_warning = first_warning(table.state) if table else inf
        if self._deadlines != self._current_deadlines() and (online := self._online_table()):
            self.send(online)

    def has_clock_running(self, now: float) -> bool:
        """Asked of every session each second, so it is quick. Moves start the other countdowns."""
        return bool(self._deadlines) or now >= self._first_warning

    def has_deadline_passed(self, now: float) -> bool:
        return bool(self._deadlines) and self._deadlines[0].time <= now

    async def _update_to(self, player: PlayerSnapshot) -> None:
        unreadable: list[str] = []
        held = await self._hold_tables(player, unreadable)
        # Nothing waits from here on, so no update can slip in before its snapshot.
        was, old_tables, old_online = self.player, self.tables, self.online_table
        self._unfollow()
        self.player, self.tables = player, held
        for table in list(held.values()):
            if table.has_left(self.seat_at(table)):
                self._loaded.release(self.tables.pop(table.id).id)
            elif not table.stored.setup.is_usual:
                for connection in self.everyone:
                    connection.hide_from_v1(table.id)
        if was:
            for message in self._changes(was, player, old_tables, old_online):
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
        for table in self.tables.values() if self.connections else ():
            table.followers[self.seat_at(table)] = self.send
            table.on_change(table)

    async def _hold_tables(
        self, player: PlayerSnapshot, unreadable: list[str]
    ) -> dict[str, LiveTable]:
        held: dict[str, LiveTable] = {}
        try:
            for game_id in filter(None, (player.guest.quincy_game, player.guest.match_game)):
                if table := await self._hold(game_id):
                    held[game_id] = table
                    if self.arriving and self._database.bus:
                        # They may come from a server that died before it told of their last move.
                        await table.catch_up_if_readable()
                else:
                    unreadable.append(game_id)
            if (left := self.online_table) and left.id not in held and not left.is_over:
                # Another server may have ruled that they ran out of time there.
                await left.catch_up_if_readable()
        except BaseException:
            for game_id in held:
                self._loaded.release(game_id)
            raise
        return held

    async def _hold(self, game_id: str) -> LiveTable | None:
        try:
            table = await self._loaded.hold(game_id)
            if self.guest_id in table.stored.guests:
                return table
            self._loaded.release(game_id)
            raise UnreadableGame
        except Refused:
            log.error("Game %s cannot be read, and is set aside.", game_id)
            await self._database.write(arrivals.set_aside, game_id, self.guest_id)
            return None

    def _unfollow(self) -> None:
        for table in self.tables.values():
            seat = self.seat_at(table)
            if table.followers.get(seat) == self.send:
                del table.followers[seat]
            self._loaded.release(table.id)

    def _everything(self, player: PlayerSnapshot) -> Iterator[Message]:
        games = (OpenGame(id=t.id, online=t.stored.is_online) for t in self.tables.values())
        yield Welcome(guest=presenters.guest(player.guest), games=tuple(games))
        for table in self.tables.values():
            yield from self._opening(table)
        if player.friends_waiting:
            yield presenters.invite_opened(player)
        if player.gathering:
            yield presenters.gathering(player.gathering)
        if player.is_seeking:
            yield presenters.seeking(player, self._database.clock.now())
        if player.inbox_changes:
            yield InboxChanged()

    def _opening(self, table: LiveTable) -> Iterator[Message]:
        if table.stored.is_online and (online := self._online_table()):
            yield online
        yield table.snapshot(self.seat_at(table))

    def _changes(
        self,
        was: PlayerSnapshot,
        player: PlayerSnapshot,
        old_tables: dict[str, LiveTable],
        old_online: LiveTable | None,
    ) -> Iterator[Message]:
        if player.guest != was.guest:
            guest = presenters.guest(player.guest)
            if guest != presenters.guest(was.guest):
                yield GuestChanged(guest=guest)
        if old_online and not self.online_table:
            yield presenters.left_table(
                old_online.id, old_online.state.game, self.seat_at(old_online)
            )
        for table in self.tables.values():
            if table is not old_tables.get(table.id):
                yield from self._opening(table)
        is_changed = self.online_table is old_online and player.seated_with != was.seated_with
        if is_changed and (online := self._online_table()):
            yield online
        if player.friends_waiting != was.friends_waiting:
            yield presenters.invite_opened(player)
        if player.gathering != was.gathering:
            yield presenters.gathering(player.gathering)
        if (player.is_seeking, player.found) != (was.is_seeking, was.found):
            yield presenters.seeking(player, self._database.clock.now())
        if player.inbox_changes != was.inbox_changes:
            yield InboxChanged()

    def _current_deadlines(self) -> list[Deadline]:
        if (table := self.online_table) and self.player:
            return deadlines(table.state, self.player.seated_with, self._database.clock.now())
        return []

    def _online_table(self) -> OnlineTable | None:
        self._deadlines = self._current_deadlines()
        if not ((table := self.online_table) and self.player):
            return None
        seat, now = self.seat_at(table), self._database.clock.now()
        players = self.player.seated_with
        return presenters.table(table.state, table.stored.club, seat, players, self._deadlines, now)

    def _close_all(self, code: int, reason: str) -> None:
        for connection in self.everyone:
            connection.close(code, reason)

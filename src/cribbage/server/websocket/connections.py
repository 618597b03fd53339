"""The sockets open on this server, gathered into a session for each guest."""

import asyncio
from collections import Counter
from contextlib import suppress

from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.server.lobby.player_list import PlayerList
from cribbage.server.play.live_table import LiveTable
from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connection import Connection
from cribbage.server.websocket.session import Session
from cribbage.store.cluster import sockets
from cribbage.store.db.database import Database
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGuest
from cribbage.store.players import snapshot


class Connections:
    def __init__(
        self, config: Config, database: Database, tables: Tables, player_list: PlayerList
    ) -> None:
        self.is_closing = False
        self.open: dict[str, Connection] = {}
        self.sessions: dict[str, Session] = {}
        """By guest."""
        self._config = config
        self._database = database
        self._snapshots = database.reader(snapshot.read)
        self._tables = tables
        self._player_list = player_list
        self._by_address: Counter[str] = Counter()

    async def add(self, connection: Connection) -> Session:
        """Pair with `remove`, even if this raises."""
        self.open[connection.id] = connection
        self._by_address[connection.address] += 1
        guest_id = connection.guest_id
        session = self.sessions.get(guest_id)
        if self._by_address[connection.address] > self._config.max_sockets_an_address:
            raise RequestError("too_many", "Too many players are connected from this address.")
        if session and len(session.everyone) >= self._config.max_sockets_a_guest:
            raise RequestError("too_many", "The game is open in too many tabs. Please close some.")
        if session is None:
            session = Session(guest_id, self._database, self._snapshots, self._tables)
            self.sessions[guest_id] = session
        session.arriving.add(connection)
        await self.save(connection)
        await self.refresh(session)
        return session

    async def save(self, connection: Connection) -> None:
        """As it is when the write runs, since writes that are tried again can change places."""

        def write(tx: Transaction) -> None:
            if connection.id in self.open:
                sockets.open_socket(tx, self._database.server_id, connection.socket)
            else:
                sockets.close_socket(tx, connection.socket)

        await self._database.write(write)

    async def remove(self, connection: Connection) -> None:
        if not self.open.pop(connection.id, None):
            return
        self._by_address[connection.address] -= 1
        if not self._by_address[connection.address]:
            del self._by_address[connection.address]
        self._player_list.unwatch(connection)
        session = self.sessions.get(connection.guest_id)
        if session is None or connection not in session.everyone:
            return
        session.connections.discard(connection)
        session.arriving.discard(connection)
        if not session.everyone:
            del self.sessions[connection.guest_id]
            await session.end()
        # A server that stops leaves its sockets to be swept, so a restart costs nobody a challenge.
        if not self.is_closing:
            with suppress(OutOfReach):
                await self.save(connection)

    async def refresh(self, session: Session) -> None:
        if self.sessions.get(session.guest_id) is not session:
            return
        await session.refresh()
        for connection in session.connections:
            is_looking = connection.search is not None and not session.online_table
            self._player_list.set_watching(connection, is_looking)

    async def refresh_if_changed(self, session: Session) -> None:
        if await self._snapshots.add(session.guest_id) != session.player:
            await self.refresh(session)

    async def save_again(self) -> None:
        """After an outage, bring the stored sockets into line with the real ones."""

        async def save(connection: Connection) -> None:
            # A guest who was merged into another meanwhile is sent away by the refresh after this.
            with suppress(NoSuchGuest):
                await self.save(connection)

        stored = await self._database.write(sockets.held_by, self._database.server_id)
        writes = [save(each) for each in self.open.values() if each.socket not in stored]
        gone = [socket for socket in stored if socket.id not in self.open]
        await asyncio.gather(
            *writes, *(self._database.write(sockets.close_socket, s) for s in gone)
        )

    def send_countdowns(self, table: LiveTable) -> None:
        for guest_id in table.stored.guests:
            if guest_id and (session := self.sessions.get(guest_id)):
                session.send_countdowns()

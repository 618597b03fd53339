"""The list of who is present. It is read and written out once, for everyone looking at it."""

import asyncio

from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.online import Listed, LobbyList
from cribbage.server.background.tasks import Tasks
from cribbage.server.websocket.connection import Connection
from cribbage.store.db.database import Database
from cribbage.store.lobby import listing

_LEAST_GAP_SECONDS = 0.25
# The more are watching, the less often it goes out, so the work stays level.
_LISTS_A_SECOND = 500
_SEARCH_COSTS_LISTS = 10


class PlayerList:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._watchers: set[Connection] = set()
        self._changed = False
        self._sending = False

    async def watch(self, connection: Connection) -> None:
        self._watchers.add(connection)
        connection.last_list = None
        search = connection.search or ""
        self._offer(connection, search, await self._list(search))

    def unwatch(self, connection: Connection) -> None:
        self._watchers.discard(connection)

    def set_watching(self, connection: Connection, watching: bool) -> None:
        """A player at a table stays in the lobby, but is sent no lists."""
        if not watching:
            self.unwatch(connection)
        elif connection not in self._watchers:
            self._watchers.add(connection)
            connection.last_list = None
            self.note_change()

    def note_change(self) -> None:
        self._changed = True
        if self._watchers and not self._sending:
            self._sending = True
            self._tasks.start(self._send_lists())

    async def _send_lists(self) -> None:
        try:
            while self._changed:
                self._changed = False
                by_search: dict[str, list[Connection]] = {}
                for connection in self._watchers:
                    by_search.setdefault(connection.search or "", []).append(connection)
                for search, connections in by_search.items():
                    text = await self._list(search)
                    for index, connection in enumerate(connections, 1):
                        self._offer(connection, search, text)
                        if index % 100 == 0:
                            await asyncio.sleep(0.01)
                work = len(self._watchers) + _SEARCH_COSTS_LISTS * len(by_search)
                await asyncio.sleep(max(_LEAST_GAP_SECONDS, work / _LISTS_A_SECOND))
        finally:
            self._sending = False

    def _offer(self, connection: Connection, search: str, text: str) -> None:
        if (
            connection in self._watchers
            and connection.search == search
            and connection.last_list != text
        ):
            connection.last_list = text
            connection.send_text(text)

    async def _list(self, search: str) -> str:
        found = await self._database.read(listing.search, search)
        players = tuple(message_from(Listed, player) for player in found.players)
        message = LobbyList(search=search, players=players, free=found.free, playing=found.playing)
        return to_json(message)

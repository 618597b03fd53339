"""The list of who is present. It is read and written out once, for everyone looking at it."""

import asyncio

from cribbage.server.client import Client
from cribbage.server.protocol.online import Listed, LobbyList
from cribbage.server.tasks import Tasks
from cribbage.store import presence
from cribbage.store.database import Database

_LEAST_GAP_SECONDS = 0.25
# The more are watching, the less often it goes out, so the work stays level.
_LISTS_A_SECOND = 500
_SEARCH_COSTS_LISTS = 10


class Lobby:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._watchers: set[Client] = set()
        self._changed = False
        self._sending = False

    async def watch(self, client: Client) -> None:
        self._watchers.add(client)
        client.last_list = None
        search = client.search or ""
        self._offer(client, search, await self._list(search))

    def unwatch(self, client: Client) -> None:
        self._watchers.discard(client)

    def set_watching(self, client: Client, watching: bool) -> None:
        """A player at a match stays in the lobby, but is sent no lists."""
        if not watching:
            self.unwatch(client)
        elif client not in self._watchers:
            self._watchers.add(client)
            client.last_list = None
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
                by_search: dict[str, list[Client]] = {}
                for client in self._watchers:
                    by_search.setdefault(client.search or "", []).append(client)
                for search, clients in by_search.items():
                    text = await self._list(search)
                    for index, client in enumerate(clients, 1):
                        self._offer(client, search, text)
                        if index % 100 == 0:
                            await asyncio.sleep(0.01)
                work = len(self._watchers) + _SEARCH_COSTS_LISTS * len(by_search)
                await asyncio.sleep(max(_LEAST_GAP_SECONDS, work / _LISTS_A_SECOND))
        finally:
            self._sending = False

    def _offer(self, client: Client, search: str, text: str) -> None:
        if client in self._watchers and client.search == search and client.last_list != text:
            client.last_list = text
            client.send_text(text)

    async def _list(self, search: str) -> str:
        found = await self._database.read(presence.listing, search)
        players = tuple(Listed(**player._asdict()) for player in found.players)
        message = LobbyList(search=search, players=players, free=found.free, playing=found.playing)
        return message.model_dump_json()

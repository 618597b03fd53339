"""The list of who is present. A watcher is sent it once, and then only what changes in it."""

import asyncio
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import islice
from typing import TypeAlias

from cribbage.protocol.base import Message, message_from
from cribbage.protocol.online import Added, Listed, LobbyEdit, LobbyList
from cribbage.server.background.tasks import Tasks
from cribbage.server.websocket.connection import Connection
from cribbage.server.websocket.encoding import encode
from cribbage.store.db.database import Database
from cribbage.store.db.errors import OutOfReach
from cribbage.store.lobby import listing
from cribbage.store.lobby.listing import Listing

_LEAST_GAP_SECONDS = 0.5
_EDITS_A_SECOND = 4000
_SENT_BETWEEN_MOVES = 100
# A search costs a query, and version 1 a whole list, so those watchers take turns.
_TURNS_A_ROUND = 50

_Written: TypeAlias = dict[tuple[int, int], tuple[Listing | None, bytes | None]]


class PlayerList:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._lists = database.reader(listing.search)
        self._is_shared = database.bus is not None
        """Then it is read over and over, so that no arrival need be told to every server."""
        self._tasks = tasks
        self._shown: dict[Connection, Listing | None] = {}
        self._awaiting_turn: dict[Connection, None] = {}
        self._changed = False
        self._sending = False

    async def watch(self, connection: Connection) -> None:
        self._shown[connection] = None
        self._offer(connection, await self._lists.add(connection.search or ""), {})
        if self._is_shared:
            self.note_change()

    def unwatch(self, connection: Connection) -> None:
        self._shown.pop(connection, None)
        self._awaiting_turn.pop(connection, None)

    def set_watching(self, connection: Connection, watching: bool) -> None:
        """A player at a table stays in the lobby, but is sent no lists."""
        if not watching:
            self.unwatch(connection)
        elif connection not in self._shown:
            self._shown[connection] = None
            self.note_change()

    def note_change(self) -> None:
        self._changed = True
        if self._shown and not self._sending:
            self._sending = True
            self._tasks.start(self._keep_sending())

    async def _keep_sending(self) -> None:
        try:
            while self._shown and (self._changed or self._awaiting_turn):
                watchers = self._next_round()
                with suppress(OutOfReach):
                    await self._send(watchers)
                await asyncio.sleep(max(_LEAST_GAP_SECONDS, len(watchers) / _EDITS_A_SECOND))
        finally:
            self._sending = False

    def _next_round(self) -> list[Connection]:
        watchers = []
        for connection, shown in self._shown.items() if self._changed else ():
            if shown and (connection.search or connection.version == 1):
                self._awaiting_turn[connection] = None
            else:
                watchers.append(connection)
        self._changed = self._is_shared
        for connection in list(islice(self._awaiting_turn, _TURNS_A_ROUND)):
            del self._awaiting_turn[connection]
            watchers.append(connection)
        return watchers

    async def _send(self, watchers: list[Connection]) -> None:
        searches = {connection.search or "" for connection in watchers}
        found = {
            each.search: each for each in await asyncio.gather(*map(self._lists.add, searches))
        }
        written: _Written = {}
        for index, connection in enumerate(watchers, 1):
            if new := found.get(connection.search or ""):
                self._offer(connection, new, written)
            if index % _SENT_BETWEEN_MOVES == 0:
                await asyncio.sleep(0.002)

    def _offer(self, connection: Connection, new: Listing, written: _Written) -> None:
        if connection not in self._shown or connection.search != new.search:
            return
        old, self._shown[connection] = self._shown[connection], new
        if old and connection.version == 1 and old != new:
            old = None
        key = id(old), id(new)
        if key not in written:
            # `old` is kept so that its id is not used again.
            written[key] = old, None if old == new else encode(_message(old, new))
        if text := written[key][1]:
            connection.send_json(text)


def _message(old: Listing | None, new: Listing) -> Message:
    if old is None or old.search != new.search:
        players = tuple(message_from(Listed, player) for player in new.players)
        return LobbyList(search=new.search, players=players, free=new.free, playing=new.playing)
    drop: list[int] = []
    add: list[Added] = []
    for change, *ends in SequenceMatcher(None, old.players, new.players).get_opcodes():
        if change != "equal":
            drop += range(*ends[:2])
            add += (message_from(Added, new.players[at], at=at) for at in range(*ends[2:]))
    return LobbyEdit(drop=tuple(drop), add=tuple(add), free=new.free, playing=new.playing)

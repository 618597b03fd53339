"""Making up for lost notifications, by comparing what this server holds with what is stored."""

import asyncio
from collections.abc import Iterator
from typing import TypeVar

from cribbage.server.play.tables import Tables
from cribbage.server.websocket.connections import Connections
from cribbage.store.db.database import Database
from cribbage.store.games import log

T = TypeVar("T")

_SECONDS_A_PASS = 4
_AT_ONCE = 50


class Mending:
    def __init__(self, database: Database, tables: Tables, connections: Connections) -> None:
        self._database = database
        self._tables = tables
        self._connections = connections
        self._seconds = 0
        self._is_busy = False

    async def tick(self) -> None:
        """Call once a second, where there may be other servers. Each call checks its share."""
        if self._is_busy:
            return
        self._is_busy = True
        self._seconds += 1
        try:
            await self._mend(_SECONDS_A_PASS)
        finally:
            self._is_busy = False

    async def mend_everything(self) -> None:
        await self._mend(1)

    async def _mend(self, shares: int) -> None:
        for tables in self._some(self._tables.loaded, shares):
            numbers = await self._database.read(log.last_numbers, [table.id for table in tables])
            behind = (t for t in tables if numbers.get(t.id, 0) > t.state.number)
            await asyncio.gather(*(table.catch_up_if_readable() for table in behind))
        for sessions in self._some(self._connections.sessions, shares):
            await asyncio.gather(*map(self._connections.refresh_if_changed, sessions))

    def _some(self, by_id: dict[str, T], shares: int) -> Iterator[list[T]]:
        """A few at a time, so that moves are served in between."""
        due = [each for key, each in by_id.items() if (hash(key) + self._seconds) % shares == 0]
        return (due[start : start + _AT_ONCE] for start in range(0, len(due), _AT_ONCE))

"""The tables in memory: each is loaded once, and dropped when nobody holds it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cribbage.server.table import Table
from cribbage.store import games
from cribbage.store.database import Database


class Tables:
    def __init__(self, database: Database, on_change: Callable[[Table], None]) -> None:
        self.loaded: dict[str, Table] = {}
        self._database = database
        self._on_change = on_change
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._holders: Counter[str] = Counter()

    @property
    def in_play(self) -> int:
        return sum(table.game.result is None for table in self.loaded.values())

    async def hold(self, game_id: str) -> Table:
        """Each call that returns must be paired with a `release`."""
        self._holders[game_id] += 1
        if game_id not in self._loading:
            self._loading[game_id] = asyncio.create_task(self._load(game_id))
        try:
            return await asyncio.shield(self._loading[game_id])
        except BaseException:
            self.release(game_id)
            raise

    def release(self, game_id: str) -> None:
        self._holders[game_id] -= 1
        if not self._holders[game_id]:
            del self._holders[game_id]
            self._loading.pop(game_id).cancel()
            self.loaded.pop(game_id, None)

    @asynccontextmanager
    async def holding(self, game_id: str) -> AsyncIterator[Table]:
        table = await self.hold(game_id)
        try:
            yield table
        finally:
            self.release(game_id)

    async def _load(self, game_id: str) -> Table:
        stored = await self._database.read(games.find, game_id)
        try:
            table = Table(self._database, stored)
        except ValueError as error:
            raise games.unreadable() from error
        # Listed before its log is read, so that no wake can fall between the two.
        self.loaded[game_id] = table
        await table.catch_up()
        table.on_change = self._on_change
        return table

"""The tables in memory: each is loaded once, and dropped when nobody holds it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from cribbage.server.analysis.engine_thread import EngineThread
from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.server.play.live_table import LiveTable
from cribbage.store.db.database import Database
from cribbage.store.errors import UnreadableGame
from cribbage.store.games import games


class Tables:
    def __init__(
        self,
        database: Database,
        engine: EngineThread,
        config: Config,
        on_change: Callable[[LiveTable], None],
    ) -> None:
        self.loaded: dict[str, LiveTable] = {}
        self._database = database
        self._engine = engine
        self._config = config
        self._on_change = on_change
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._holders: Counter[str] = Counter()

    def require_room(self) -> None:
        """Running games are kept; only new ones are turned away."""
        most = self._config.max_games
        # Finished games are in memory too, but counting them out takes longer.
        crowded = len(self.loaded) >= most and self._count_in_play() >= most
        if crowded or self._engine.waiting > self._config.max_decisions_waiting:
            raise RequestError(
                "full", "Every table is taken just now. Please try again in a minute."
            )

    async def hold(self, game_id: str) -> LiveTable:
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
    async def holding(self, game_id: str) -> AsyncIterator[LiveTable]:
        table = await self.hold(game_id)
        try:
            yield table
        finally:
            self.release(game_id)

    def _count_in_play(self) -> int:
        return sum(not table.is_over for table in self.loaded.values())

    async def _load(self, game_id: str) -> LiveTable:
        stored = await self._database.read(games.find, game_id)
        try:
            table = LiveTable(self._database, stored)
        except ValueError as error:
            raise UnreadableGame from error
        # Listed before its log is read, so that no notification can fall between the two.
        self.loaded[game_id] = table
        await table.catch_up()
        table.on_change = self._on_change
        return table

"""The tables in memory: each is loaded once, and dropped when nobody holds it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from cribbage.server.config import Config
from cribbage.server.errors import RequestError
from cribbage.server.play.live_table import LiveTable
from cribbage.server.process.children import Child
from cribbage.store.db.database import Database
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Refused, UnreadableGame
from cribbage.store.games import games, log
from cribbage.store.games.move_lane import move_lane

_REPLAYED_AT_ONCE = 20


def _read_games(tx: Transaction, game_ids: list[str]) -> list[games.UnplayedGame]:
    return [games.find_with_log(tx, game_id) for game_id in game_ids]


class Tables:
    def __init__(
        self,
        database: Database,
        quincy: Child,
        config: Config,
        on_change: Callable[[LiveTable], None],
    ) -> None:
        self.loaded: dict[str, LiveTable] = {}
        self.moves = move_lane(database)
        self._stored = database.reader(_read_games)
        self._database = database
        self._quincy = quincy
        self._config = config
        self._on_change = on_change
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._holders: Counter[str] = Counter()

    def require_room(self) -> None:
        """Running games are kept; only new ones are turned away."""
        config = self._config
        # Finished games are in memory too, but counting them out takes longer.
        crowded = len(self.loaded) >= config.max_games and self._count_in_play() >= config.max_games
        behind = self._database.writes_waiting + len(self.moves) > config.max_writes_waiting
        if crowded or behind or self._quincy.waiting > config.max_decisions_waiting:
            raise RequestError(
                "full", "Every table is taken just now. Please try again in a minute."
            )

    async def take_in(self, game_id: str, entry: log.Logged) -> None:
        """From another server. A table that is being loaded may have been read just before."""
        if game_id in self._loading:
            with suppress(Refused):
                async with self.holding(game_id) as table:
                    await table.take_in(entry)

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
        stored, rows = await self._stored.add(game_id)
        try:
            table = LiveTable(self._database, self.moves, stored)
        except ValueError as error:
            raise UnreadableGame from error
        entries = log.entries(rows)
        for start in range(0, len(entries), _REPLAYED_AT_ONCE):
            table.replay(entries[start : start + _REPLAYED_AT_ONCE])
            await asyncio.sleep(0)
        table.on_change = self._on_change
        self.loaded[game_id] = table
        return table

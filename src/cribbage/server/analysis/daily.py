"""Each day's puzzles, worked out once. Those that can count are stored, and never change."""

import asyncio
from datetime import UTC, date, datetime, timedelta

from cribbage.engine.position import Position
from cribbage.server.analysis.jobs.practice import daily_puzzle
from cribbage.server.analysis.pool import AnalysisPool
from cribbage.server.analysis.positions import from_stored, to_stored
from cribbage.server.errors import RequestError
from cribbage.store.db.database import Database
from cribbage.store.learning.puzzles import DAILY_NUMBERS, DailyKind, daily_set, keep_daily_set


def is_today_somewhere(day: date) -> bool:
    return abs(day - datetime.now(UTC).date()) <= timedelta(1)


class DailySets:
    def __init__(self, pool: AnalysisPool, database: Database) -> None:
        self._pool, self._database = pool, database
        self._making = asyncio.Lock()
        self._sets: dict[tuple[date, DailyKind], tuple[Position, ...]] = {}

    async def of(self, day: date, kind: DailyKind, guest_id: str) -> tuple[Position, ...]:
        if day.year < 2000 or not (day <= datetime.now(UTC).date() or is_today_somewhere(day)):
            raise RequestError(
                "not_found", "There is no set for that day. Is this device's date right?"
            )
        if (key := (day, kind)) in self._sets:
            return self._sets[key]
        # One at a time, so that a roomful who ask together share the work.
        async with self._pool.questions.taken_by(guest_id), self._making:
            positions = self._sets.get(key) or await self._stored_or_new(day, kind, guest_id)
            sets = self._sets | {key: positions}
            self._sets = {each: kept for each, kept in sets.items() if is_today_somewhere(each[0])}
        return positions

    async def _stored_or_new(
        self, day: date, kind: DailyKind, guest_id: str
    ) -> tuple[Position, ...]:
        if not (stored := await self._database.read(daily_set, day, kind)):
            stored = [
                to_stored(await self._pool.think(guest_id, daily_puzzle, day, number, kind))
                for number in range(len(DAILY_NUMBERS[kind]))
            ]
            if is_today_somewhere(day):
                stored = await self._database.write(keep_daily_set, day, kind, stored)
        return tuple(map(from_stored, stored))

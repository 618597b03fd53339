"""Does long jobs a little at a time, so that no table is slowed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cribbage.server.analysis.engine_thread import EngineThread
from cribbage.server.play.tables import Tables

S = TypeVar("S")
T = TypeVar("T")

_SLICE_SECONDS = 0.002
_QUIET_SLICE_SECONDS = 0.02
"""Each slice costs two changes of thread, so they are longer while few tables could notice."""
_BUSY_TABLES = 100
"""With this many tables open, a worker takes its full rest. With few, it hardly needs one."""


class Worker:
    """Does one piece of work at a time, and rests after each in proportion to its length."""

    def __init__(
        self, engine: EngineThread, tables: Tables, *, rest: float, patience: float
    ) -> None:
        self._engine = engine
        self._tables = tables
        self._rest = rest
        self._patience = patience
        """How long it stands aside while Quincy has decisions waiting."""
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "analysis")

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def do(self, work: Callable[[], T]) -> T:
        """Work that needs only the rules."""
        loop = asyncio.get_running_loop()
        return await self._paced(work, lambda timed: loop.run_in_executor(self._thread, timed))

    async def think(self, work: Callable[[], T]) -> T:
        """A few milliseconds of the engine's work."""
        await self._engine.loaded()
        return await self._paced(work, self._after_quincy)

    async def think_through(self, items: Sequence[S], work: Callable[[S], T]) -> list[T]:
        return await _in_slices(map(work, items), self.think, _SLICE_SECONDS)

    async def drain(self, results: Iterator[T]) -> list[T]:
        """All that an iterator gives, where each result needs only the rules."""
        seconds = max(_SLICE_SECONDS, _QUIET_SLICE_SECONDS * (1 - self._busy))
        return await _in_slices(results, self.do, seconds)

    @property
    def _busy(self) -> float:
        return min(len(self._tables.loaded) / _BUSY_TABLES, 1)

    async def _after_quincy(self, work: Callable[[], T]) -> T:
        until = time.monotonic() + self._patience
        while self._engine.waiting and time.monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(_SLICE_SECONDS)
        return await self._engine.run(work)

    async def _paced(
        self, work: Callable[[], T], run: Callable[[Callable[[], T]], Awaitable[T]]
    ) -> T:
        spent = 0.0

        def timed() -> T:
            nonlocal spent
            started = time.thread_time()
            try:
                return work()
            finally:
                spent = time.thread_time() - started

        async with self._turn:
            try:
                return await run(timed)
            finally:
                await asyncio.sleep(spent * self._rest * self._busy)


async def _in_slices(
    results: Iterator[T], run: Callable[[Callable[[], bool]], Awaitable[bool]], seconds: float
) -> list[T]:
    done: list[T] = []

    def take_some() -> bool:
        until = time.perf_counter() + seconds
        for result in results:
            done.append(result)
            if time.perf_counter() >= until:
                return True
        return False

    while await run(take_some):
        pass
    return done

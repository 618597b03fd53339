"""Where reviews and other long work are done: a little at a time, so that no table is slowed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from cribbage.engine.position import Position
from cribbage.server.quincy import Quincy
from cribbage.server.tables import Tables
from cribbage.store.errors import Refused

S = TypeVar("S")
T = TypeVar("T")

_SLICE_SECONDS = 0.002
_BUSY_TABLES = 100
"""With this many tables open, a desk takes its full rest. With few, it hardly needs one."""


class Desk:
    """Does one piece of work at a time, and rests after each in proportion to its length."""

    def __init__(self, quincy: Quincy, tables: Tables, *, rest: float, patience: float) -> None:
        self._quincy = quincy
        self._tables = tables
        self._rest = rest
        self._patience = patience
        """How long it stands aside while Quincy has decisions waiting."""
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "study")

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def do(self, work: Callable[[], T]) -> T:
        """Work that needs only the rules."""
        loop = asyncio.get_running_loop()
        return await self._paced(work, lambda timed: loop.run_in_executor(self._thread, timed))

    async def think(self, work: Callable[[], T]) -> T:
        """A few milliseconds of the engine's work."""
        await self._quincy.engine_ready()
        return await self._paced(work, self._after_quincy)

    async def think_through(self, items: Sequence[S], work: Callable[[S], T]) -> list[T]:
        done: list[T] = []

        def some() -> None:
            until = time.perf_counter() + _SLICE_SECONDS
            while len(done) < len(items) and time.perf_counter() < until:
                done.append(work(items[len(done)]))

        while len(done) < len(items):
            await self.think(some)
        return done

    async def _after_quincy(self, work: Callable[[], T]) -> T:
        until = time.monotonic() + self._patience
        while self._quincy.waiting and time.monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(_SLICE_SECONDS)
        return await self._quincy.think(work)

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
                busy = min(len(self._tables.loaded) / _BUSY_TABLES, 1)
                await asyncio.sleep(spent * self._rest * busy)


class Places:
    """Bounds how many of one kind of job are under way, in all and for each guest."""

    def __init__(self, most: int, each: int) -> None:
        self._most = most
        self._each = each
        self._taken: list[str] = []

    def has_room(self, guest_id: str) -> bool:
        return len(self._taken) < self._most and self._taken.count(guest_id) < self._each

    def require_room(self, guest_id: str) -> None:
        if not self.has_room(guest_id):
            raise Refused("too_many", "The store is busy just now. Please try again in a moment.")

    @contextmanager
    def taken_by(self, guest_id: str) -> Iterator[None]:
        self.require_room(guest_id)
        self._taken.append(guest_id)
        try:
            yield
        finally:
            self._taken.remove(guest_id)


class Study:
    def __init__(self, quincy: Quincy, tables: Tables) -> None:
        self.front = Desk(quincy, tables, rest=2, patience=0.006)
        """For what a player is waiting to see."""
        self.back = Desk(quincy, tables, rest=9, patience=0.5)
        """For work on whole histories."""
        self.asking = Places(most=24, each=4)
        self.grading = Places(most=8, each=1)
        self.importing = Places(most=4, each=1)
        self.daily_sets: dict[date, tuple[Position, ...]] = {}

    def close(self) -> None:
        self.front.close()
        self.back.close()

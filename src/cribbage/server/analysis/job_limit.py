"""Bounds how many of one kind of job are under way. A few more may wait their turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cribbage.server.errors import RequestError


class JobLimit:
    def __init__(self, *, at_once: int, each: int, waiting: int, wait_seconds: float) -> None:
        """`each` is the most for one guest, running or waiting."""
        self._running = asyncio.Semaphore(at_once)
        self._most = at_once + waiting
        self._each = each
        self._wait_seconds = wait_seconds
        self._taken: list[str] = []

    def has_room(self, guest_id: str) -> bool:
        return len(self._taken) < self._most and self._taken.count(guest_id) < self._each

    @asynccontextmanager
    async def taken_by(self, guest_id: str) -> AsyncIterator[None]:
        if not self.has_room(guest_id):
            raise _busy()
        self._taken.append(guest_id)
        try:
            await self._wait_for_turn()
            try:
                yield
            finally:
                self._running.release()
        finally:
            self._taken.remove(guest_id)

    async def _wait_for_turn(self) -> None:
        try:
            async with asyncio.timeout(self._wait_seconds):
                await self._running.acquire()
        except TimeoutError:
            raise _busy() from None


def _busy() -> RequestError:
    return RequestError("too_many", "The store is busy just now. Please try again in a moment.")

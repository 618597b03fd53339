"""Work that goes on beside the requests, and stops when the server does."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from cribbage.store.db.errors import OutOfReach

log = logging.getLogger("cribbage")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def finish(self) -> None:
        """Wait for them all, and for any that they start."""
        while self._running:
            await asyncio.wait(self._running)

    async def stop(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # Once the database is back, everything is read again.
        if error and not isinstance(error, OutOfReach):
            log.error("Background work failed.", exc_info=error)

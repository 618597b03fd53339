"""The one thread on which the engine runs, for Quincy's turns, hints and analysis alike."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from cribbage.engine.warmup import compile_for_more, warm_up
from cribbage.server import metrics

T = TypeVar("T")

log = logging.getLogger("cribbage")

# Loading the engine holds the interpreter, so the first page goes out before it.
_HEAD_START_SECONDS = 0.7


class EngineThread:
    def __init__(self) -> None:
        self.waiting = 0
        """Pieces of work asked for and not yet done."""
        self._thread = ThreadPoolExecutor(1, "engine")
        self._loading: Future[None] = Future()
        self._loading.set_running_or_notify_cancel()

    def start_loading(self) -> None:
        def load() -> None:
            try:
                warm_up()
            except Exception as error:
                log.exception("The engine could not be loaded, so Quincy cannot play.")
                self._loading.set_exception(error)
            else:
                self._loading.set_result(None)
                compile_for_more()

        # A daemon, so that stopping the server never waits for the first compile.
        timer = threading.Timer(_HEAD_START_SECONDS, load)
        timer.daemon = True
        timer.start()

    @property
    def is_loaded(self) -> bool:
        return self._loading.done()

    @property
    def has_failed(self) -> bool:
        return self.is_loaded and self._loading.exception() is not None

    async def loaded(self) -> None:
        if not self.is_loaded:
            await asyncio.wrap_future(self._loading)
        self._loading.result()

    async def run(self, work: Callable[[], T]) -> T:
        """Run a few milliseconds of the engine's work in its turn."""
        await self.loaded()
        self.waiting += 1
        started = time.monotonic()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self.waiting -= 1
            metrics.THINKING_SECONDS.observe(time.monotonic() - started)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

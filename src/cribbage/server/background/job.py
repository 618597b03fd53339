"""Work that the database holds until it is done."""

from collections.abc import Awaitable, Callable

from cribbage.server.background.tasks import Tasks


class Job:
    """One run at a time. A call to `start` during a run brings about one more."""

    def __init__(self, tasks: Tasks, run: Callable[[], Awaitable[None]]) -> None:
        self._tasks = tasks
        self._run = run
        self._is_wanted = self._is_running = False

    def start(self) -> None:
        self._is_wanted = True
        if not self._is_running:
            self._is_running = True
            self._tasks.start(self._run_while_wanted())

    async def _run_while_wanted(self) -> None:
        try:
            while self._is_wanted:
                self._is_wanted = False
                await self._run()
        finally:
            self._is_running = False

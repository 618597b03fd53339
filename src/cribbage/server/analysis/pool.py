"""Taking turns at the processes for long jobs, and how many of each kind may be under way."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cribbage.server.analysis.job_limit import JobLimit
from cribbage.server.config import Config
from cribbage.server.process.children import Child

P = ParamSpec("P")
T = TypeVar("T")

BACKGROUND = ""
"""Whose work it is when nobody is waiting to see it."""


class AnalysisPool:
    def __init__(self, config: Config, child: Child) -> None:
        limit = partial(
            JobLimit, waiting=config.max_jobs_waiting, wait_seconds=config.max_job_wait_seconds
        )
        self.questions = limit(at_once=config.max_reviews_at_once, each=config.max_reviews_a_guest)
        self.imports = limit(at_once=config.max_imports_at_once, each=1)
        # Nobody waits on these: the page asks again while there are games to grade.
        self.gradings = limit(at_once=config.max_gradings_at_once, each=1, waiting=0)
        self._child = child
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, guest_id: str, work: Callable[[], T]) -> T:
        """A question that takes one piece of work."""
        async with self.questions.taken_by(guest_id):
            return await self.think(guest_id, work)

    async def think(self, whose: str, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A guest has one place in the queue, so that a flood from one holds up nobody else."""
        turn = self._turns.setdefault(whose, asyncio.Lock())
        await turn.acquire()
        # Work that is given up still has to be done, and keeps the place until it is.
        thinking = asyncio.create_task(self._child.run(work, *args, **kwargs))
        thinking.add_done_callback(lambda _: turn.release())
        return await asyncio.shield(thinking)

"""Processes for heavy work, so that none of it holds up the sockets' interpreter."""

import asyncio
import logging
import multiprocessing
import os
import secrets
from collections.abc import AsyncGenerator, Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from typing import NamedTuple, ParamSpec, TypeVar

from cribbage.server.process import in_child

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("cribbage")


class Child:
    """One process, started when it is first needed and again if it dies. It works in turn."""

    def __init__(self, prepare: Callable[[], object], *, is_urgent: bool = False) -> None:
        self.waiting = 0
        """Pieces of work asked for and not yet done."""
        self._prepare = prepare
        self._is_urgent = is_urgent
        self._executor: Executor | None = None
        self._loading: Future[object] = Future()

    def start(self) -> Executor:
        if self._executor is None:
            self._executor = self.new_executor()
            self._loading = self._executor.submit(self._prepare)
            self._loading.add_done_callback(self._note_loading)
        return self._executor

    def new_executor(self) -> Executor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(1, context, in_child.settle_in, (self._is_urgent,))

    @property
    def is_loaded(self) -> bool:
        return self._loading.done()

    @property
    def has_failed(self) -> bool:
        return self.is_loaded and not isinstance(self._loading.exception(), BrokenExecutor | None)

    async def loaded(self) -> None:
        self.start()
        with suppress(BrokenExecutor):
            await asyncio.shield(asyncio.wrap_future(self._loading))

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`work` is pickled by its name, so its module should import little."""
        try:
            return await self._run(work, *args, **kwargs)
        except BrokenExecutor:
            log.warning("A process for heavy work has died, and is started again.")
            return await self._run(work, *args, **kwargs)

    async def stream(
        self, work: Callable[P, Iterator[T]], *args: P.args, **kwargs: P.kwargs
    ) -> AsyncGenerator[list[T]]:
        """What a generator yields, a few at a time, with others' work in between."""
        job = secrets.token_hex(8)
        try:
            await self.run(in_child.begin, job, work, args, kwargs)
            while some := await self._run(in_child.take_some, job):
                yield some
        finally:
            if self._executor:
                with suppress(BrokenExecutor, RuntimeError):
                    self._executor.submit(in_child.end, job)

    async def _run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        executor = self.start()
        if self.has_failed:
            self._loading.result()
        self.waiting += 1
        try:
            # In Python 3.11, a pool that dies with a cancelled job never answers those behind it.
            return await asyncio.shield(asyncio.wrap_future(executor.submit(work, *args, **kwargs)))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise
        finally:
            self.waiting -= 1

    def _note_loading(self, loading: Future[object]) -> None:
        if not isinstance(error := loading.exception(), BrokenExecutor | None):
            log.error("The engine could not be loaded, so Quincy cannot play.", exc_info=error)


class Children(NamedTuple):
    quincy: Child
    """Computer players' turns, hints and the coach. It is sent only what a seat may see."""
    analysis: Child
    """Reviews, grading, puzzles and the calculator."""
    records: Child
    """Imports, exports and other replays. It needs only the rules."""


def new_children(kind: type[Child] = Child) -> Children:
    return Children(
        kind(in_child.load_every_engine, is_urgent=True),
        kind(in_child.load_engine),
        kind(os.getpid),
    )


def end_children() -> None:
    """They keep nothing, and one may be in the middle of a minute's compiling."""
    for child in multiprocessing.active_children():
        child.kill()

"""Runs store functions off the event loop. Writes that wait together share one commit."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from cribbage.store.cluster.bus import Bus
from cribbage.store.db.clock import Clock, stored_time
from cribbage.store.db.connect import begin_reading, begin_writing, open_database
from cribbage.store.db.deadline import Call, outages_named, run_within
from cribbage.store.db.errors import NoAnswer, OutOfReach
from cribbage.store.db.transaction import Notification, Transaction

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("cribbage")

# Moves never wait behind more than this many slower writes.
_WRITES_A_COMMIT = 8
_COMMAND_SECONDS = 60
_STALLED_SECONDS = 3


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    done: asyncio.Future[Any]
    answer: Any = None
    error: Exception | None = None


@contextmanager
def transaction(engine: Engine) -> Iterator[Transaction]:
    """One write transaction on the calling thread, with no deadline."""
    with engine.begin() as connection:
        begin_writing(connection, alone=True)
        yield Transaction(connection, 0.0)


def run_once(address: str, work: Callable[[Transaction], T], *, writes: bool) -> T:
    """For a command, beside any running servers."""
    engine = open_database(address, create=False)
    call = Call(engine)
    deadline = threading.Timer(_COMMAND_SECONDS, call.interrupt)
    deadline.start()
    try:
        with call.transaction() as connection:
            if writes:
                begin_writing(connection, alone=True)
            else:
                begin_reading(connection)
            return work(Transaction(connection, stored_time(connection)))
    finally:
        deadline.cancel()
        engine.dispose()


class Database:
    def __init__(
        self,
        engine: Engine,
        clock: Clock,
        on_notification: Callable[[Notification], None],
        *,
        deadline_seconds: float,
    ) -> None:
        self._deadline_seconds = deadline_seconds
        self._committing_since: float | None = None
        self.clock = clock
        self._engine = engine
        self._on_notification = on_notification
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(2, "store-reader")
        self._appends: list[_Job] = []
        self._writes: list[_Job] = []
        self._flushing: asyncio.Task[None] | None = None
        self._bus = Bus(engine, on_notification) if engine.dialect.name == "postgresql" else None
        self._last_read_fault = ""
        self.reachable = True
        self.failures = 0

    @property
    def is_shared(self) -> bool:
        """Whether other servers on this database hear of what this one writes."""
        return self._bus is not None

    @property
    def is_healthy(self) -> bool:
        """The last write worked, and the one under way has not stalled."""
        since = self._committing_since
        return self.reachable and (
            since is None or self.clock.monotonic() - since < _STALLED_SECONDS
        )

    async def read(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run(connection: Connection) -> T:
            begin_reading(connection)
            return work(Transaction(connection, self.clock.now()), *args, **kwargs)

        try:
            return await run_within(self._deadline_seconds, self._readers, self._engine, run)
        except NoAnswer as error:
            self._note_reach(error)
            raise
        except OutOfReach as error:
            self.failures += 1
            # Writes may go on working, as when one table is damaged, and would then log nothing.
            if self.reachable and str(error) != self._last_read_fault:
                self._last_read_fault = str(error)
                log.error("The database could not be read (%s).", error)
            raise

    def write(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """Run `work` wholly or not at all, with no other write beside it on any server."""
        return self._queue(self._writes, lambda tx: work(tx, *args, **kwargs))

    def append(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        """The quick way, for one statement whose races a unique key settles."""
        return self._queue(self._appends, lambda tx: work(tx, *args, **kwargs))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        if self._bus:
            await asyncio.to_thread(self._bus.close)
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def _queue(self, jobs: list[_Job], work: Callable[[Transaction], T]) -> asyncio.Future[T]:
        job = _Job(work, asyncio.get_running_loop().create_future())
        jobs.append(job)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return job.done

    async def _flush(self) -> None:
        while self._appends or self._writes:
            appends, writes = self._appends[:], self._writes[:_WRITES_A_COMMIT]
            del self._appends[:], self._writes[:_WRITES_A_COMMIT]
            notifications: list[Notification] = []
            self._committing_since = self.clock.monotonic()
            try:
                commit = partial(self._write_all, appends, writes)
                notifications = await run_within(
                    self._deadline_seconds, self._writer, self._engine, commit
                )
                self._note_reach(None)
            except Exception as error:
                if isinstance(error, OutOfReach):
                    self._note_reach(error)
                    # Those behind would each wait as long again, for the same answer.
                    writes = writes + self._appends + self._writes
                    self._appends.clear()
                    self._writes.clear()
                for job in appends + writes:
                    job.error = error
            for job in appends + writes:
                if job.done.cancelled():
                    continue
                if job.error:
                    job.done.set_exception(job.error)
                else:
                    job.done.set_result(job.answer)
            for notification in notifications:
                # A table here knows its own moves already.
                if notification.topic != "game":
                    self._on_notification(notification)
        self._flushing = self._committing_since = None

    def _write_all(
        self, appends: list[_Job], writes: list[_Job], connection: Connection
    ) -> list[Notification]:
        begin_writing(connection, alone=bool(writes))
        tx = Transaction(connection, self.clock.now())
        for job in appends:
            job.answer = job.work(tx)
        for job in writes:
            sent = len(tx.notifications)
            try:
                with outages_named(), connection.begin_nested():
                    job.answer = job.work(tx)
            except OutOfReach:
                raise
            except Exception as error:
                job.error = error
                del tx.notifications[sent:]
        notifications = list(dict.fromkeys(tx.notifications))
        if self._bus:
            self._bus.send(tx, notifications)
        return notifications

    def _note_reach(self, error: OutOfReach | None) -> None:
        if error and self.reachable:
            log.error("The database is out of reach (%s). Players are told to wait.", error)
        elif not error and not self.reachable:
            log.warning("The database is back.")
        self.reachable = error is None
        self.failures += error is not None

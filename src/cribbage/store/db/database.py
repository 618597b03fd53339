"""Runs store functions off the event loop: reads, moves, and every other write."""

import asyncio
import logging
import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from cribbage.store.cluster.bus import Bus
from cribbage.store.db.batches import Batches
from cribbage.store.db.clock import Clock
from cribbage.store.db.connect import begin_reading, begin_writing, for_reading
from cribbage.store.db.deadline import run_within
from cribbage.store.db.errors import NoAnswer, OutOfReach
from cribbage.store.db.locks import Busy, locks_for
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.db.writes import Batch, Spoiled, Work

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

log = logging.getLogger("cribbage")

_READS_AT_ONCE = 50
_WRITES_A_COMMIT = 64
# For this long a batch of writes keeps SQLite from the moves, or its players from other servers.
_BATCH_SECONDS = 0.03
# On SQLite it is less while few are waiting. Always so short, it would starve them under load.
_SQLITE_SECONDS_A_WRITE = 0.002
_RETRY_SECONDS = (0.002, 0.1)
_STALLED_SECONDS = 3


class Database:
    def __init__(
        self,
        engine: Engine,
        clock: Clock,
        on_notification: Callable[[Notification], None],
        *,
        server_id: str,
        deadline_seconds: float,
    ) -> None:
        self.clock = clock
        self.server_id = server_id
        self.reachable = True
        self.failures = 0
        self.bus: Bus | None = None
        """Only on PostgreSQL, which other servers may share."""
        self._deadline_seconds = deadline_seconds
        self._engine, self._reading = engine, for_reading(engine)
        self._on_notification = on_notification
        self._readers = ThreadPoolExecutor(2, "store-reader")
        self._writer = self._mover = ThreadPoolExecutor(1, "store-writer")
        if engine.dialect.name == "postgresql":
            self.bus = Bus(engine, server_id, on_notification, deadline_seconds)
            self._mover = ThreadPoolExecutor(1, "store-moves")
        self._writes: Batches[Work, Any] = Batches(self._write_all, most=_WRITES_A_COMMIT)
        self._waiting_since: list[float] = []
        self._last_read_fault = ""

    @property
    def is_healthy(self) -> bool:
        """The last write worked, and none has waited long."""
        now = self.clock.monotonic()
        return self.reachable and all(now - t < _STALLED_SECONDS for t in self._waiting_since[:1])

    @property
    def writes_waiting(self) -> int:
        return len(self._writes)

    async def read(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run(connection: Connection) -> T:
            begin_reading(connection)
            return work(Transaction(connection, self.clock.now()), *args, **kwargs)

        try:
            return await run_within(self._deadline_seconds, self._readers, self._reading, run)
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

    def reader(self, work: Callable[[Transaction, list[S]], Sequence[T]]) -> Batches[S, T]:
        """For what many ask at once. `work` answers each request, in order."""

        async def read_all(requests: list[S]) -> Sequence[T | Exception]:
            try:
                return await self.read(work, requests)
            except OutOfReach:
                raise
            except Exception as error:
                # One damaged row must not fail the others, so they are taken one by one.
                if len(requests) == 1:
                    return [error]
                return [answer for each in requests for answer in await read_all([each])]

        return Batches(read_all, most=_READS_AT_ONCE)

    async def write(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`work` takes effect once, wholly or not at all. It may be run more often than that."""
        loop = asyncio.get_running_loop()
        until, (pause, longest) = loop.time() + self._deadline_seconds, _RETRY_SECONDS
        while loop.time() < until:
            try:
                with self._waiting():
                    answer: T = await self._writes.add(lambda tx: work(tx, *args, **kwargs))
                return answer
            except Busy:
                # At random, so that two servers that each want the other's players fall apart.
                await asyncio.sleep(random.uniform(0, pause))
                pause = min(2 * pause, longest)
        self.failures += 1
        raise NoAnswer

    async def write_now(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """In the moves' lane, behind no other write. For what a unique key settles, unlocked."""
        with self._waiting():
            return await self._commit(self._mover, lambda tx: work(tx, *args, **kwargs))

    def notify(self, notifications: Sequence[Notification]) -> None:
        """Tell this server, and any other that is concerned."""
        if self.bus:
            self.bus.publish(notifications)
        for notification in notifications:
            # A table here knows its own moves already.
            if notification.topic != "game":
                self._on_notification(notification)

    async def close(self) -> None:
        await self._writes.finish()
        if self.bus:
            await self.bus.close()
        for threads in (self._writer, self._mover, self._readers):
            threads.shutdown()
        self._engine.dispose()

    async def _write_all(self, writes: list[Work]) -> list[Any]:
        share = _BATCH_SECONDS if self.bus else _SQLITE_SECONDS_A_WRITE * len(writes)
        batch = Batch(writes, {}, min(share, _BATCH_SECONDS))
        while True:
            try:
                return await self._commit(self._writer, batch)
            except Spoiled as spoiled:
                batch.failed[spoiled.place] = spoiled.error

    async def _commit(self, thread: Executor, work: Callable[[Transaction], T]) -> T:
        def run(connection: Connection) -> tuple[T, list[Notification]]:
            begin_writing(connection)
            tx = Transaction(connection, self.clock.now(), locks_for(connection, wait=False))
            return work(tx), tx.notifications

        try:
            answer, notifications = await run_within(
                self._deadline_seconds, thread, self._engine, run
            )
        except OutOfReach as error:
            self._note_reach(error)
            raise
        self._note_reach(None)
        self.notify(list(dict.fromkeys(notifications)))
        return answer

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        self._waiting_since.append(began := self.clock.monotonic())
        try:
            yield
        finally:
            self._waiting_since.remove(began)

    def _note_reach(self, error: OutOfReach | None) -> None:
        if error and self.reachable:
            log.error("The database is out of reach (%s). Players are told to wait.", error)
        elif not error and not self.reachable:
            log.warning("The database is back.")
        self.reachable = error is None
        self.failures += error is not None

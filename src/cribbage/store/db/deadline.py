"""Cutting a database call short, from another thread, when its time is up.

A database that has stalled keeps its connections open, so no timeout of its own or of the network
ever fires, and neither driver has one for an answer.
"""

import asyncio
import socket
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from cribbage.store.db.connect import cause_of
from cribbage.store.db.errors import NoAnswer, OutOfReach

T = TypeVar("T")

_AGAIN_SECONDS = 0.1


class Call:
    """One transaction, which `interrupt` makes fail."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lock = threading.Lock()
        self._driver: Any = None
        self._interrupted = False

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with outages_named(), self._engine.connect() as connection:
            with self._lock:
                if self._interrupted:
                    raise NoAnswer
                self._driver = connection.connection.driver_connection
            try:
                with connection.begin():
                    yield connection
                    if self._interrupted:
                        raise NoAnswer
            finally:
                with self._lock:
                    self._driver = None

    def interrupt(self) -> None:
        with self._lock:
            self._interrupted = True
            # The connection may be failing by itself at this very moment, in any of several ways.
            with suppress(Exception):
                if isinstance(self._driver, sqlite3.Connection):
                    self._driver.interrupt()
                    # SQLite forgets an interrupt that comes between two statements.
                    asyncio.get_running_loop().call_later(_AGAIN_SECONDS, self.interrupt)
                elif self._driver:
                    with socket.socket(fileno=socket.dup(self._driver.fileno())) as link:
                        link.shutdown(socket.SHUT_RDWR)


async def run_within(
    seconds: float, threads: Executor, engine: Engine, work: Callable[[Connection], T]
) -> T:
    """Raises NoAnswer when the time is up. A commit that had been sent by then may still land."""
    call = Call(engine)

    def run() -> T:
        with call.transaction() as connection:
            return work(connection)

    try:
        async with asyncio.timeout(seconds):
            return await asyncio.get_running_loop().run_in_executor(threads, run)
    except TimeoutError:
        call.interrupt()
        raise NoAnswer from None


@contextmanager
def outages_named() -> Iterator[None]:
    """Tells a database that is out of reach from a fault in the statement."""
    try:
        yield
    except (DataError, IntegrityError, ProgrammingError):
        raise
    except DBAPIError as error:
        raise OutOfReach(cause_of(error)) from error

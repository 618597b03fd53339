"""Transactions on the calling thread, for commands that run beside any servers."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import Engine

from cribbage.store.db.clock import stored_time
from cribbage.store.db.connect import begin_reading, begin_writing, for_reading, open_database
from cribbage.store.db.deadline import Call
from cribbage.store.db.locks import locks_for
from cribbage.store.db.transaction import Transaction

T = TypeVar("T")

_COMMAND_SECONDS = 60


@contextmanager
def transaction(engine: Engine) -> Iterator[Transaction]:
    """One write, with no deadline."""
    with engine.begin() as connection:
        begin_writing(connection)
        yield Transaction(connection, 0.0, locks_for(connection, wait=True))


def run_once(address: str, work: Callable[[Transaction], T], *, writes: bool) -> T:
    engine = open_database(address, create=False)
    call = Call(engine if writes else for_reading(engine))
    deadline = threading.Timer(_COMMAND_SECONDS, call.interrupt)
    deadline.start()
    try:
        with call.transaction() as connection:
            (begin_writing if writes else begin_reading)(connection)
            # No server ever waits for a lock, so a command can.
            locks = locks_for(connection, wait=True) if writes else None
            return work(Transaction(connection, stored_time(connection), locks))
    finally:
        deadline.cancel()
        engine.dispose()

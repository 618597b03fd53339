"""Several writes in one transaction. Each takes effect wholly or not at all."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from sqlalchemy.exc import DBAPIError

from cribbage.store.db.deadline import outages_named
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.transaction import Transaction

Work: TypeAlias = Callable[[Transaction], Any]


class Spoiled(Exception):
    """A write failed part-way, so the transaction must be undone and made again without it."""

    def __init__(self, place: int, error: Exception) -> None:
        self.place = place
        self.error = error


@dataclass(frozen=True, slots=True)
class Batch:
    writes: list[Work]
    failed: dict[int, Exception]
    """By place: those that have spoiled an earlier try."""
    seconds: float
    """After this long, the rest are left for the next transaction."""

    def __call__(self, tx: Transaction) -> list[Any]:
        """Each one's answer, or its error.

        Most refusals come before any change, so a savepoint for each would be wasted.
        """
        answers: list[Any] = []
        until = time.monotonic() + self.seconds
        for place, work in enumerate(self.writes):
            answers.append(self.failed.get(place) or _answer(tx, work, place))
            if time.monotonic() > until:
                break
        return answers


def _answer(tx: Transaction, work: Work, place: int) -> Any:
    changes, notified = tx.changes, len(tx.notifications)
    try:
        with outages_named():
            return work(tx)
    except OutOfReach:
        raise
    except Exception as error:
        if tx.changes > changes or isinstance(error, DBAPIError):
            raise Spoiled(place, error) from None
        del tx.notifications[notified:]
        return error

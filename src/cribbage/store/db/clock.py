"""The site's clock: seconds for which some server has been up and able to write.

Every deadline is on this clock, so no downtime counts against a player, and the servers'
own clocks need not agree.
"""

import time
from collections.abc import Callable

from sqlalchemy import Connection, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import site

_MOST_BETWEEN_BEATS = 3.0


def stored_time(connection: Connection) -> float:
    return float(connection.execute(select(site.c.seconds)).scalar_one())


class Clock:
    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self.monotonic = monotonic
        self._anchor = (0.0, monotonic())

    def now(self) -> float:
        seconds, read = self._anchor
        return seconds + min(self.monotonic() - read, _MOST_BETWEEN_BEATS)

    def beat(self, tx: Transaction) -> tuple[float, float]:
        """Move the stored clock on. Give the result to `set` once it is committed."""
        tx.now = max(stored_time(tx.connection), self.now())
        anchor = tx.now, self.monotonic()
        tx.run(update(site).values(seconds=tx.now))
        return anchor

    def set(self, anchor: tuple[float, float]) -> None:
        self._anchor = anchor

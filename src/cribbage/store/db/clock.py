"""The site's clock: seconds for which some server has been up and able to write.

Every deadline is on this clock, so no downtime counts against a player, and the servers'
own clocks need not agree. It reads as the latest of their heartbeats, so they share no row.
"""

import time
from collections.abc import Callable

from sqlalchemy import Connection, func, select

from cribbage.store.schema import servers, site

_MOST_BETWEEN_BEATS = 3.0

_LATEST = select(site.c.seconds, select(func.max(servers.c.beat)).scalar_subquery())


def stored_time(connection: Connection) -> float:
    earliest, beat = connection.execute(_LATEST).one()
    return float(max(earliest, beat or 0))


class Clock:
    def __init__(self, monotonic: Callable[[], float] = time.monotonic) -> None:
        self.monotonic = monotonic
        self._anchor = (0.0, monotonic())

    def now(self) -> float:
        seconds, read = self._anchor
        return seconds + min(self.monotonic() - read, _MOST_BETWEEN_BEATS)

    def next_beat(self, connection: Connection) -> tuple[float, float]:
        """It starts with the time to store. Give it to `set` once that is committed."""
        return max(stored_time(connection), self.now()), self.monotonic()

    def set(self, anchor: tuple[float, float]) -> None:
        self._anchor = anchor

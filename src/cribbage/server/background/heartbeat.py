"""What each server does once a second: say that it is alive, and see to what has fallen due."""

import asyncio
import logging
from typing import NamedTuple

from cribbage.server.background.cleanup import Cleanup
from cribbage.server.play.timeouts import Timeouts
from cribbage.server.services import Services
from cribbage.store.cluster import servers
from cribbage.store.cluster.sweep import sweep
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.lobby import arrivals
from cribbage.table.clocks import ABSENT_SECONDS

log = logging.getLogger("cribbage")


class _Found(NamedTuple):
    clock: tuple[float, float]
    was_known: bool
    more_to_sweep: bool
    long_absent: list[tuple[str, str]]


class Heartbeat:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._timeouts = Timeouts(services)
        self._cleanup = Cleanup(services)
        self._failures_mended = 0

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await self.beat()
            except OutOfReach:
                continue
            except Exception:
                log.exception("A heartbeat failed.")

    async def beat(self) -> None:
        failures = self._database.failures
        found = await self._database.write(self._write)
        self._database.clock.set(found.clock)
        if found.was_known and failures == self._failures_mended:
            self._timeouts.check(found.long_absent)
            await self._cleanup.tick(more_to_sweep=found.more_to_sweep)
            return
        # Counted as a failure until it is through, so that an interrupted repair is retried.
        self._failures_mended = -1
        await self._services.connections.save_again()
        self._services.notify(Notification("everything"))
        self._failures_mended = failures

    def _write(self, tx: Transaction) -> _Found:
        return _Found(
            clock=self._database.clock.beat(tx),
            was_known=servers.beat(tx, self._services.connections.server_id),
            more_to_sweep=sweep(tx),
            long_absent=arrivals.absent_since(tx, tx.now - ABSENT_SECONDS),
        )

"""What each server does once a second: say that it is alive, and see to what has fallen due."""

import asyncio
import logging
from typing import NamedTuple

from cribbage.server.background.cleanup import Cleanup
from cribbage.server.play.timeouts import Timeouts
from cribbage.server.services import Services
from cribbage.store.cluster import servers
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.locks import Busy
from cribbage.store.db.transaction import Notification, Transaction

log = logging.getLogger("cribbage")


class _Beat(NamedTuple):
    clock: tuple[float, float]
    was_known: bool
    sweeper: str


class Heartbeat:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._timeouts = Timeouts(services)
        self._cleanup = Cleanup(services, self._timeouts)
        self._failures_mended = 0
        self._recovering: asyncio.Task[None] | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await self.beat()
            except (OutOfReach, Busy):
                continue
            except Exception:
                log.exception("A heartbeat failed.")

    async def beat(self) -> None:
        services, failures = self._services, self._database.failures
        # Ahead of other writes, or a busy server would be taken for a dead one.
        beat = await self._database.write_now(self._write)
        self._database.clock.set(beat.clock)
        if not beat.was_known:
            self._failures_mended = -1
        if self._recovering and not self._recovering.done():
            return
        if failures != self._failures_mended:
            self._recovering = services.upkeep.start(self._recover(failures))
            return
        self._timeouts.check()
        self._cleanup.tick(is_sweeper=beat.sweeper == self._database.server_id)
        if self._database.bus:
            services.upkeep.start(services.mending.tick())

    def _write(self, tx: Transaction) -> _Beat:
        clock = self._database.clock.next_beat(tx.connection)
        tx.now = clock[0]
        return _Beat(clock, servers.beat(tx, self._database.server_id), servers.sweeper(tx))

    async def _recover(self, failures: int) -> None:
        """If this is cut short, a failure is left unmended, and the next beat tries again."""
        self._failures_mended = failures
        try:
            await self._services.connections.save_again()
        except Exception:
            self._failures_mended = -1
            raise
        self._services.notify(Notification("everything"))

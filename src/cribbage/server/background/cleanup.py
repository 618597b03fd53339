"""Forgetting what is no longer needed: dead servers' sockets, idle limits, and idle guests."""

import logging

from cribbage.server.services import Services
from cribbage.store.cluster.sweep import sweep
from cribbage.store.players import guests

log = logging.getLogger("cribbage")

_MINUTE = 60
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR


class Cleanup:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._seconds = 0

    async def tick(self, *, more_to_sweep: bool) -> None:
        """Call once a second."""
        self._seconds += 1
        if more_to_sweep:
            self._services.upkeep.start(self._sweep_on())
        # By now, any server that this one replaced has been swept away.
        if self._seconds % _MINUTE == 0:
            self._services.limits.forget_idle()
        if self._seconds % _HOUR == _MINUTE:
            self._services.upkeep.start(self._expire_guests())

    async def _sweep_on(self) -> None:
        while await self._database.write(sweep):
            pass

    async def _expire_guests(self) -> None:
        unseen_for = self._services.config.guest_days * _DAY
        while idle := await self._database.read(guests.idle, unseen_for):
            expired = await self._database.write(guests.expire, unseen_for, idle)
            log.info("Forgot %d guests who never played.", expired)

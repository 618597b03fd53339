"""Forgetting what has lapsed or been left behind. One server, the sweeper, does it for all."""

import asyncio
import logging
from collections.abc import Sequence

from cribbage.server.play.timeouts import Timeouts
from cribbage.server.services import Services
from cribbage.store.cluster import sweep
from cribbage.store.db.writes import Work
from cribbage.store.players import guests, move_codes

log = logging.getLogger("cribbage")

_MINUTE = 60
_HOUR = 60 * _MINUTE
_DAY = 24 * _HOUR
# Players' own writes go in between.
_WRITES_AT_ONCE = 32


class Cleanup:
    def __init__(self, services: Services, timeouts: Timeouts) -> None:
        self._services = services
        self._database = services.database
        self._timeouts = timeouts
        self._seconds = 0
        self._sweeping: asyncio.Task[None] | None = None

    def tick(self, *, is_sweeper: bool) -> None:
        """Call once a second."""
        self._seconds += 1
        start = self._services.upkeep.start
        if self._seconds % _MINUTE == 0:
            self._services.limits.forget_idle()
        if not is_sweeper:
            return
        if self._sweeping is None or self._sweeping.done():
            self._sweeping = start(self._sweep())
        if self._seconds % _MINUTE == 0:
            start(self._database.write(move_codes.forget_lapsed))
        # By now, any server that this one replaced has been swept away.
        if self._seconds % _HOUR == _MINUTE:
            start(self._expire_guests())

    async def _sweep(self) -> None:
        await self._write_all(await self._database.read(sweep.due))
        await self._write_all(await self._database.read(sweep.orphans))
        await self._timeouts.check_the_absent()

    async def _write_all(self, writes: Sequence[Work]) -> None:
        for start in range(0, len(writes), _WRITES_AT_ONCE):
            await asyncio.gather(*map(self._database.write, writes[start:][:_WRITES_AT_ONCE]))

    async def _expire_guests(self) -> None:
        unseen_for = self._services.config.guest_days * _DAY
        while idle := await self._database.read(guests.idle, unseen_for):
            expired = await self._database.write(guests.expire, unseen_for, idle)
            log.info("Forgot %d guests who never played.", expired)

"""The round that each server makes once a second: its heartbeat, the deadlines, and tidying."""

import asyncio
import logging
from contextlib import suppress

from cribbage.rules.errors import IllegalAction
from cribbage.server.deadlines import ABSENT_SECONDS, ruling
from cribbage.server.hall import Hall
from cribbage.server.table import Stale
from cribbage.store import guests, matches, servers
from cribbage.store.errors import OutOfReach, Refused
from cribbage.store.transaction import Transaction, Wake

log = logging.getLogger("cribbage")

_ROUNDS_BETWEEN_TIDYING = 60
_DAY = 24 * 60 * 60


class Keeper:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._database = hall.database
        self._failures_mended = 0
        self._rounds = 0
        self._enforcing: set[str] = set()

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(1)
            try:
                await self.make_round()
            except OutOfReach:
                continue
            except Exception:
                log.exception("A round of housekeeping failed.")

    async def make_round(self) -> None:
        failures = self._database.failures
        anchor, was_known, more_to_sweep, absent = await self._database.write(self._beat)
        self._database.clock.set(anchor)
        if not was_known or failures != self._failures_mended:
            # Counted as a failure until it is through, so that an interrupted repair is retried.
            self._failures_mended = -1
            await self._mend()
            self._failures_mended = failures
            return
        if more_to_sweep:
            self._hall.tasks.start(self._sweep_on())

        now = self._database.clock.now()
        due = {game_id: guest_id for guest_id, game_id in absent}
        for visit in self._hall.visits.values():
            if (table := visit.match_table) and visit.has_clock_running(now):
                visit.watch_clocks()
                if visit.has_deadline_passed(now):
                    due[table.id] = visit.guest_id
        for game_id in due.keys() - self._enforcing:
            self._enforcing.add(game_id)
            self._hall.tasks.start(self._enforce(game_id, due[game_id]))

        self._rounds += 1
        # By now, any server that this one replaced has been swept away.
        if self._rounds == servers.DEAD_AFTER_SECONDS + 5 and not self._database.is_shared:
            await self._warn_of_company()
        if self._rounds % _ROUNDS_BETWEEN_TIDYING == 0:
            self._hall.limits.forget_idle()
        if self._rounds % _ROUNDS_BETWEEN_TIDYING**2 == _ROUNDS_BETWEEN_TIDYING:
            self._hall.tasks.start(self._expire_guests())

    def _beat(
        self, tx: Transaction
    ) -> tuple[tuple[float, float], bool, bool, list[tuple[str, str]]]:
        anchor = self._database.clock.beat(tx)
        was_known = servers.beat(tx, self._hall.id)
        return (
            anchor,
            was_known,
            servers.sweep(tx),
            matches.absent_since(tx, tx.now - ABSENT_SECONDS),
        )

    async def _warn_of_company(self) -> None:
        if await self._database.read(servers.count_alive) > 1:
            log.warning(
                "Another server is using this SQLite file. Players on one cannot play those on "
                "the other: stop one, or use PostgreSQL."
            )

    async def _sweep_on(self) -> None:
        while await self._database.write(servers.sweep):
            pass

    async def _mend(self) -> None:
        """After an outage, bring the stored sockets into line with the real ones, and re-read."""
        hall = self._hall
        stored = await self._database.write(servers.sockets_of, hall.id)
        writes = [hall.record(c) for c in hall.clients.values() if c.socket not in stored]
        gone = [socket for socket in stored if socket.id not in hall.clients]
        await asyncio.gather(
            *writes, *(self._database.write(servers.close_socket, s) for s in gone)
        )
        hall.wake(Wake("everything"))

    async def _enforce(self, game_id: str, guest_id: str) -> None:
        try:
            async with self._hall.tables.holding(game_id) as table:
                # Read afresh: a forfeit must not rest on anything this server only remembers.
                await table.catch_up()
                sitters = await self._database.read(matches.sitters, game_id)
                if decided := ruling(table, sitters, self._database.clock.now()):
                    with suppress(Stale, IllegalAction):
                        await table.act(*decided, table.number, exactly=True)
        except Refused:
            await self._database.write(matches.set_aside, game_id, guest_id)
        finally:
            self._enforcing.discard(game_id)

    async def _expire_guests(self) -> None:
        unseen_for = self._hall.config.guest_days * _DAY
        while idle := await self._database.read(guests.idle, unseen_for):
            expired = await self._database.write(guests.expire, unseen_for, idle)
            log.info("Forgot %d guests who never played.", expired)

"""Noticing the online games whose countdowns have started or run out."""

from cribbage.server.play.forfeits import enforce_deadline
from cribbage.server.services import Services
from cribbage.store.lobby import arrivals
from cribbage.table.clocks import ABSENT_SECONDS


class Timeouts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._enforcing: set[str] = set()

    def check(self) -> None:
        """At the tables of this server's own guests."""
        now = self._services.database.clock.now()
        for session in self._services.connections.sessions.values():
            if session.has_clock_running(now):
                session.send_countdowns()
                if session.has_deadline_passed(now) and (table := session.online_table):
                    self._start(table.id, session.guest_id)

    async def check_the_absent(self) -> None:
        """For the sweeper, as their games may be on no server at all."""
        database = self._services.database
        since = database.clock.now() - ABSENT_SECONDS
        for guest_id, game_id in await database.read(arrivals.absent_since, since):
            self._start(game_id, guest_id)

    def _start(self, game_id: str, guest_id: str) -> None:
        if game_id not in self._enforcing:
            self._enforcing.add(game_id)
            self._services.upkeep.start(self._enforce(game_id, guest_id))

    async def _enforce(self, game_id: str, guest_id: str) -> None:
        try:
            await enforce_deadline(self._services, game_id, guest_id)
        finally:
            self._enforcing.discard(game_id)

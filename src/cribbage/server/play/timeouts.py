"""Noticing the online games whose countdowns have started or run out."""

from collections.abc import Iterable

from cribbage.server.play.forfeits import enforce_deadline
from cribbage.server.services import Services


class Timeouts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._enforcing: set[str] = set()

    def check(self, long_absent: Iterable[tuple[str, str]]) -> None:
        """`long_absent` is each such guest and their game, which may be on no server at all."""
        now = self._services.database.clock.now()
        due = {game_id: guest_id for guest_id, game_id in long_absent}
        for session in self._services.connections.sessions.values():
            if (table := session.online_table) and session.has_clock_running(now):
                session.send_countdowns()
                if session.has_deadline_passed(now):
                    due[table.id] = session.guest_id
        for game_id in due.keys() - self._enforcing:
            self._enforcing.add(game_id)
            self._services.upkeep.start(self._enforce(game_id, due[game_id]))

    async def _enforce(self, game_id: str, guest_id: str) -> None:
        try:
            await enforce_deadline(self._services, game_id, guest_id)
        finally:
            self._enforcing.discard(game_id)

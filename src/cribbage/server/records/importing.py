"""Importing a file. Every game is checked before any is stored."""

from contextlib import aclosing

from cribbage.protocol.records import Imported, ImportProgress
from cribbage.server.records import jobs
from cribbage.server.services import Services
from cribbage.store.games import imports

_GAMES_A_WRITE = 200
_MOST_WARNINGS = 20


class Import:
    def __init__(self, services: Services, guest_id: str) -> None:
        self._services = services
        self._guest_id = guest_id
        self._most = services.config.max_imported_games
        self._warnings: list[str] = []
        self.progress = ImportProgress(stage="checking", games=0, share=0)

    async def run(self, data: bytes) -> Imported:
        read = await self._checked(data)
        distinct = list({game.id: game for game in read}.values())
        return Imported(
            games=len(distinct),
            new=await self._store(distinct),
            first=distinct[0].id,
            repeated=len(read) - len(distinct),
            warnings=tuple(self._warnings[:_MOST_WARNINGS]),
            more_warnings=len(self._warnings[_MOST_WARNINGS:]),
        )

    async def _checked(self, data: bytes) -> list[imports.Checked]:
        games: list[imports.Checked] = []
        checking = self._services.children.records.stream(jobs.games_checked, data, self._most)
        async with aclosing(checking):
            async for some in checking:
                games += (found.game for found in some)
                self._warnings += (warning for found in some for warning in found.warnings)
                share = some[-1].share
                self.progress = ImportProgress(stage="checking", games=len(games), share=share)
        return games

    async def _store(self, games: list[imports.Checked]) -> int:
        """How many were new."""
        database, added = self._services.database, 0
        held = await database.read(imports.held, self._guest_id)
        new = [game for game in games if game.id not in held]
        if new:
            imports.require_room(len(held) + len(new), self._most)
        for start in range(0, len(new), _GAMES_A_WRITE):
            self.progress = ImportProgress(stage="storing", games=added, share=start / len(new))
            some = new[start : start + _GAMES_A_WRITE]
            added += await database.write(imports.add, self._guest_id, some, self._most)
        return added

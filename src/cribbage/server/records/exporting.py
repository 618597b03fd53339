"""Exporting every game that a guest has finished or imported."""

import logging
from collections.abc import AsyncIterator

from cribbage.server.records import jobs
from cribbage.server.services import Services
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGame, UnreadableGame
from cribbage.store.games import games, history, imports
from cribbage.store.games.games import UnplayedGame

log = logging.getLogger("cribbage")


def count(tx: Transaction, guest_id: str) -> int:
    return history.count_finished(tx, guest_id) + imports.count(tx, guest_id)


async def batches(services: Services, guest_id: str) -> AsyncIterator[list[bytes | None]]:
    """A few games at a time: a line for each, or None for one that is damaged."""
    database = services.database
    ended = [(0.0, "")]
    while ended := await database.read(history.finished_after, guest_id, ended[-1]):
        found = await database.read(_read, [game_id for _, game_id in ended])
        lines = await services.children.records.run(jobs.lines, list(found.values()))
        yield list(map(_noted, found, lines))
    kept: list[tuple[str, bytes | None]] = [("", None)]
    while kept := await database.read(imports.records_after, guest_id, kept[-1][0]):
        yield [_noted(import_id, line) for import_id, line in kept]


def _read(tx: Transaction, game_ids: list[str]) -> dict[str, UnplayedGame | None]:
    found: dict[str, UnplayedGame | None] = {}
    for game_id in game_ids:
        try:
            found[game_id] = games.find_with_log(tx, game_id)
        except UnreadableGame:
            found[game_id] = None
        except NoSuchGame:
            continue  # It has been erased since it was listed.
    return found


def _noted(game_id: str, line: bytes | None) -> bytes | None:
    if line is None:
        log.warning("Game %s is damaged, and is left out of an export.", game_id)
    return line

"""Grading a guest's finished games in the background, when their figures are wanted."""

import logging

from cribbage.rules.errors import CribbageError
from cribbage.server.analysis.jobs.grading import graded
from cribbage.server.analysis.pool import BACKGROUND
from cribbage.server.analysis.reviews import finished_game
from cribbage.server.services import Services
from cribbage.store.learning import grades
from cribbage.store.learning.grades import Graded

log = logging.getLogger("cribbage")

_GAMES_AN_ASK = 50


async def ungraded(services: Services, guest_id: str) -> int:
    """How many of this guest's games wait to be graded. Asking sets that going."""
    waiting = await services.database.read(grades.count_ungraded, guest_id)
    if waiting:
        start(services, guest_id)
    return waiting


def start(services: Services, guest_id: str) -> None:
    """Start grading this guest's latest ungraded games, if there is room."""
    if services.analysis.gradings.has_room(guest_id):
        services.tasks.start(_grade_games(services, guest_id))


async def _grade_games(services: Services, guest_id: str) -> None:
    if not services.analysis.gradings.has_room(guest_id):
        return
    async with services.analysis.gradings.taken_by(guest_id):
        for _ in range(_GAMES_AN_ASK):
            game_id = await services.database.read(grades.next_ungraded, guest_id)
            if game_id is None:
                return
            try:
                game = await services.database.read(finished_game, game_id, guest_id)
                result = await services.analysis.think(BACKGROUND, graded, game, guest_id)
            except CribbageError as error:
                # Saved empty, so that one damaged game does not hold up the rest.
                log.warning("Game %s cannot be graded: %s", game_id, error)
                result = Graded()
            await services.database.write(grades.save, guest_id, game_id, result)

"""Reviewing a game that is over.

The engine's modules are imported where they are used, on its own thread, as they load NumPy.
"""

from typing import Any

from cribbage.coach.grades import Grade
from cribbage.coach.report import Review
from cribbage.coach.story import Story, Turn, retell
from cribbage.engine.position import Position
from cribbage.rules.cards import Card
from cribbage.rules.game import replay
from cribbage.rules.record import Record, write_record
from cribbage.rules.state import Game
from cribbage.server.analysis.worker import Worker
from cribbage.server.errors import RequestError
from cribbage.server.services import Services
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import UnreadableGame
from cribbage.store.games import games
from cribbage.store.games.games import Logged, StoredGame


async def finished_game(
    services: Services, worker: Worker, game_id: str, guest_id: str
) -> tuple[StoredGame, Game, dict[str, Any]]:
    """One of this guest's games that is over, and its record."""

    def read(tx: Transaction) -> tuple[StoredGame, list[Logged]]:
        stored = games.find(tx, game_id)
        stored.seat_of(guest_id)
        if games.is_in_play(tx, game_id):
            raise RequestError("forbidden", "A game can be reviewed only once it is over.")
        return stored, games.log(tx, game_id)

    stored, entries = await services.database.read(read)

    def play() -> tuple[StoredGame, Game, dict[str, Any]]:
        game = played_out(stored, entries)
        return stored, game, write_record(game, stored.names, stored.setup.match)

    return await worker.do(play)


def played_out(stored: StoredGame, entries: list[Logged]) -> Game:
    """Raises UnreadableGame unless the log leads to a result."""
    try:
        game = replay(stored.start(), ((entry.seat, entry.action) for entry in entries))
    except ValueError as error:
        raise UnreadableGame from error
    if not game.result:
        raise UnreadableGame
    return game


async def review(worker: Worker, record: Record) -> Review:
    story = await worker.do(lambda: retell(record))
    marks = await worker.think_through(story.turns, grade_turn)
    return await worker.think(lambda: _assemble(story, marks))


async def require_no_match(services: Services, guest_id: str) -> None:
    if await services.database.read(games.is_playing_online, guest_id):
        raise RequestError(
            "forbidden", "Quincy gives no advice while you are in a game with a person."
        )


def graded(position: Position, cards: tuple[Card, ...]) -> Grade:
    from cribbage.coach.grading import grade

    return grade(position, cards)


def grade_turn(turn: Turn) -> Grade:
    return graded(turn.position, turn.cards)


def _assemble(story: Story, marks: list[Grade]) -> Review:
    from cribbage.coach.review import assemble

    return assemble(story, marks)

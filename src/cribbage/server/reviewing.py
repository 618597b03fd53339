"""Reviews on request, the coach's remark, and grading a guest's games when they are wanted.

The engine's modules are imported where they are used, on its own thread, as they load NumPy.
"""

import logging
from collections import defaultdict
from dataclasses import asdict
from typing import Any

from cribbage.coach import dealt
from cribbage.coach.grades import COSTLY, SOUND, Grade
from cribbage.coach.report import Review
from cribbage.coach.story import Story, Turn, retell
from cribbage.engine.position import Position
from cribbage.rules.actions import Discard, Play
from cribbage.rules.cards import Card
from cribbage.rules.errors import CribbageError
from cribbage.rules.game import replay
from cribbage.rules.record import Record, record_from, write_record
from cribbage.rules.seats import SEATS, Seat
from cribbage.rules.state import Game
from cribbage.rules.view import view
from cribbage.server.client import Client
from cribbage.server.hall import Hall
from cribbage.server.protocol.learning import Remark
from cribbage.server.study import Desk
from cribbage.store import games, grades, history
from cribbage.store.errors import Refused
from cribbage.store.games import Logged, StoredGame
from cribbage.store.grades import Choices, Dealt, Graded
from cribbage.store.puzzles import Mistake
from cribbage.store.transaction import Transaction

log = logging.getLogger("cribbage")

_GAMES_AN_ASK = 50
_PUZZLES_A_GAME = 3


def graded(position: Position, cards: tuple[Card, ...], hide_count: bool = False) -> Grade:
    from cribbage.coach.grading import grade

    return grade(position, cards, hide_count=hide_count)


async def finished_game(
    hall: Hall, desk: Desk, game_id: str, guest_id: str
) -> tuple[StoredGame, Game, dict[str, Any]]:
    """One of this guest's games that is over, and its record."""

    def read(tx: Transaction) -> tuple[StoredGame, list[Logged]]:
        stored = games.find(tx, game_id)
        stored.seat_of(guest_id)
        if history.is_in_play(tx, game_id):
            raise Refused("forbidden", "A game can be reviewed only once it is over.")
        return stored, games.log(tx, game_id)

    stored, entries = await hall.database.read(read)

    def play() -> tuple[StoredGame, Game, dict[str, Any]]:
        try:
            game = replay(stored.start(), ((entry.seat, entry.action) for entry in entries))
        except ValueError as error:
            raise games.unreadable() from error
        if not game.result:
            raise games.unreadable()
        return stored, game, write_record(game, stored.names)

    return await desk.do(play)


async def review(desk: Desk, record: Record) -> Review:
    story = await desk.do(lambda: retell(record))
    marks = await desk.think_through(story.turns, _grade_turn)
    return await desk.think(lambda: _assemble(story, marks))


async def remark(
    hall: Hall, client: Client, game_id: str, number: int, game: Game, action: Discard | Play
) -> None:
    """Speak up if this choice was costly. `game` is as it stood just after."""
    if game.before is None:
        return
    position = Position.from_view(view(game.before, 0))
    cards = action.cards if isinstance(action, Discard) else (action.card,)
    grade = await hall.quincy.think(lambda: graded(position, cards, game.rules.own_count[0]))
    if grade.chosen.mark in COSTLY:
        better = grade.best.cards
        client.send(Remark(game=game_id, number=number, chosen=cards, better=better, why=grade.why))


async def require_no_match(hall: Hall, guest_id: str) -> None:
    if await hall.database.read(history.is_in_a_match, guest_id):
        raise Refused("forbidden", "Quincy gives no advice while you are in a game with a person.")


async def ungraded(hall: Hall, guest_id: str) -> int:
    """How many of this guest's games wait to be graded. Asking sets that going."""
    waiting = await hall.database.read(grades.count_ungraded, guest_id)
    if waiting:
        catch_up(hall, guest_id)
    return waiting


def catch_up(hall: Hall, guest_id: str) -> None:
    """Start grading this guest's latest ungraded games, if there is room."""
    if hall.study.grading.has_room(guest_id):
        hall.tasks.start(_grade_games(hall, guest_id))


async def _grade_games(hall: Hall, guest_id: str) -> None:
    if not hall.study.grading.has_room(guest_id):
        return
    with hall.study.grading.taken_by(guest_id):
        for _ in range(_GAMES_AN_ASK):
            game_id = await hall.database.read(grades.next_ungraded, guest_id)
            if game_id is None:
                return
            try:
                result = await _grade_game(hall, game_id, guest_id)
            except CribbageError as error:
                # Saved empty, so that one damaged game does not hold up the rest.
                log.warning("Game %s cannot be graded: %s", game_id, error)
                result = Graded()
            await hall.database.write(grades.save, guest_id, game_id, result)


async def _grade_game(hall: Hall, game_id: str, guest_id: str) -> Graded:
    desk = hall.study.back
    stored, game, record = await finished_game(hall, desk, game_id, guest_id)
    seat = stored.seat_of(guest_id)
    story = await desk.do(lambda: retell(record_from(record)))
    turns = [t for t in story.turns if t.seat == seat and not t.forced and not t.aided]
    pairs = list(zip(turns, await desk.think_through(turns, _grade_turn), strict=True))
    costly = [pair for pair in pairs if pair[1].chosen.mark in COSTLY]
    costly.sort(key=lambda pair: -pair[1].weight)
    return Graded(
        discards=_summed([grade for turn, grade in pairs if turn.number == 0]),
        plays=_summed([grade for turn, grade in pairs if turn.number > 0]),
        dealt=await desk.do(lambda: _dealt(game, seat, stored.opponent == games.ONLINE)),
        mistakes=tuple(
            Mistake(asdict(turn.position), " ".join(turn.cards))
            for turn, _ in costly[:_PUZZLES_A_GAME]
        ),
    )


def _grade_turn(turn: Turn) -> Grade:
    return graded(turn.position, turn.cards)


def _assemble(story: Story, marks: list[Grade]) -> Review:
    from cribbage.coach.review import assemble

    return assemble(story, marks)


def _summed(marks: list[Grade]) -> Choices:
    judged = sum(grade.chosen.mark != "moot" for grade in marks)
    sound = sum(grade.chosen.mark in SOUND for grade in marks)
    return Choices(judged, sound, sum(grade.weight for grade in marks))


def _dealt(game: Game, own: Seat, online: bool) -> tuple[Dealt, ...]:
    groups = defaultdict(list)
    for number, deal in enumerate(game.deals):
        for seat in SEATS:
            for draw in dealt.draws(deal, seat, first=number == 0):
                groups[seat == own, draw.measure].append(draw)
    return tuple(
        Dealt(
            *(online, mine, measure, len(draws), sum(draw.seen for draw in draws)),
            *(sum(draw.mean for draw in draws), sum(draw.variance for draw in draws)),
        )
        for (mine, measure), draws in groups.items()
    )

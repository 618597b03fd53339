"""Grading a guest's finished games in the background, when their figures are wanted."""

import logging
from collections import defaultdict

from cribbage.coach import dealt
from cribbage.coach.grades import COSTLY, SOUND, Grade
from cribbage.coach.story import Turn, retell
from cribbage.competition.match import WINS_ALONE
from cribbage.rules.errors import CribbageError
from cribbage.rules.record import record_from
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.rules.variants import USUAL
from cribbage.server.analysis.positions import to_stored
from cribbage.server.analysis.reviews import finished_game, grade_turn
from cribbage.server.services import Services
from cribbage.store.learning import grades
from cribbage.store.learning.grades import Choices, Dealt, Graded
from cribbage.store.learning.puzzles import Mistake

log = logging.getLogger("cribbage")

_GAMES_AN_ASK = 50
_PUZZLES_A_GAME = 3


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
                result = await _grade_game(services, game_id, guest_id)
            except CribbageError as error:
                # Saved empty, so that one damaged game does not hold up the rest.
                log.warning("Game %s cannot be graded: %s", game_id, error)
                result = Graded()
            await services.database.write(grades.save, guest_id, game_id, result)


async def _grade_game(services: Services, game_id: str, guest_id: str) -> Graded:
    worker = services.analysis.background
    stored, game, record = await finished_game(services, worker, game_id, guest_id)
    seat = stored.seat_of(guest_id)
    read = await worker.do(lambda: record_from(record))
    story = await worker.do(lambda: retell(read))
    own = (t for t in story.turns if t.seat == seat and not t.stand_in)
    turns = [turn for turn in own if not turn.forced and not turn.aided]
    pairs = list(zip(turns, await worker.think_through(turns, grade_turn), strict=True))
    graded = Graded(
        discards=_summed([grade for turn, grade in pairs if turn.number == 0]),
        plays=_summed([grade for turn, grade in pairs if turn.number > 0]),
    )
    if game.rules.variant != USUAL:
        return graded
    # A puzzle is set as a single game, where a skunk is worth no more than a win.
    has_stakes = stored.setup.match and stored.setup.match.stakes != WINS_ALONE
    if not has_stakes:
        graded = graded._replace(mistakes=_costliest(pairs))
    # A device shuffles for itself, so its cards say nothing of this site's fairness.
    if stored.on_device:
        return graded
    return graded._replace(dealt=await worker.do(lambda: _dealt(game, seat, stored.is_online)))


def _costliest(pairs: list[tuple[Turn, Grade]]) -> tuple[Mistake, ...]:
    costly = [pair for pair in pairs if pair[1].chosen.mark in COSTLY]
    costly.sort(key=lambda pair: -pair[1].weight)
    return tuple(
        Mistake(to_stored(turn.position), " ".join(turn.cards))
        for turn, _ in costly[:_PUZZLES_A_GAME]
    )


def _summed(marks: list[Grade]) -> Choices:
    judged = sum(grade.chosen.mark != "moot" for grade in marks)
    sound = sum(grade.chosen.mark in SOUND for grade in marks)
    return Choices(judged, sound, sum(grade.weight for grade in marks))


def _dealt(game: Game, own: Seat, online: bool) -> tuple[Dealt, ...]:
    groups = defaultdict(list)
    was_cut_for = game.rules.first_dealer is None
    for number, deal in enumerate(game.deals):
        for seat in game.seats:
            for draw in dealt.draws(deal, seat, first=number == 0 and was_cut_for):
                groups[seat == own, draw.measure].append(draw)
    return tuple(
        Dealt(
            online=online,
            mine=mine,
            measure=measure,
            draws=len(draws),
            seen=sum(draw.seen for draw in draws),
            mean=sum(draw.mean for draw in draws),
            variance=sum(draw.variance for draw in draws),
        )
        for (mine, measure), draws in groups.items()
    )

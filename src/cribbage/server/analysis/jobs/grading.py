"""What a finished game adds to a guest's skill, puzzles and luck."""

from collections import defaultdict

from cribbage.coach import dealt
from cribbage.coach.grades import COSTLY, SOUND, Grade
from cribbage.coach.story import Turn, retell
from cribbage.competition.match import WINS_ALONE
from cribbage.rules.record import record_from
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.rules.variants import USUAL
from cribbage.server.analysis.positions import to_stored
from cribbage.store.games.games import UnplayedGame
from cribbage.store.learning.grades import Choices, Dealt, Graded
from cribbage.store.learning.puzzles import Mistake

_PUZZLES_A_GAME = 3


def graded(found: UnplayedGame, guest_id: str) -> Graded:
    from cribbage.coach.grading import grade

    stored, game = found.stored, found.played_out()
    seat = stored.seat_of(guest_id)
    story = retell(record_from(found.record(game)))
    own = (t for t in story.turns if t.seat == seat and not t.stand_in)
    pairs = [(t, grade(t.position, t.cards)) for t in own if not t.forced and not t.aided]
    result = Graded(
        discards=_summed([mark for turn, mark in pairs if turn.number == 0]),
        plays=_summed([mark for turn, mark in pairs if turn.number > 0]),
    )
    if game.rules.variant != USUAL:
        return result
    # A puzzle is set as a single game, where a skunk is worth no more than a win.
    has_stakes = stored.setup.match and stored.setup.match.stakes != WINS_ALONE
    if not has_stakes:
        result = result._replace(mistakes=_costliest(pairs))
    # A device shuffles for itself, so its cards say nothing of this site's fairness.
    if stored.on_device:
        return result
    return result._replace(dealt=_dealt(game, seat, stored.is_online))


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

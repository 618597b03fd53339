"""A game that is cut short, and a person who leaves a table of three or four."""

from cribbage.rules.actions import Abandon, Forfeit
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import Departed, Ended, Step, Steps
from cribbage.rules.seats import Seat, Side, left_of, with_computer
from cribbage.rules.show import deal_if_all_have_read
from cribbage.rules.state import Departure, Ending, Game, Result, changed


def has_begun(game: Game) -> bool:
    """Each seat has cut once, so each is known to have come to the table."""
    return bool(game.cuts or game.deals)


def giving_up(game: Game, forfeit: Forfeit) -> Forfeit | Abandon:
    """A game for two that has not begun is void, and nobody loses it.

    This chooses the action. One that is already in a log means what it always did.
    """
    return forfeit if has_begun(game) or len(game.seats) > 2 else Abandon()


def leaving_loses(game: Game, seat: Seat) -> bool:
    return has_begun(game) and not game.result and seat not in game.excused


def abandon(steps: Steps, game: Game) -> Game:
    return _end(steps, game, None, "abandoned")


def forfeit(steps: Steps, game: Game, seat: Seat, action: Forfeit) -> Game:
    """With two, the other wins. With more, a computer player takes the chair."""
    if len(game.seats) == 2:
        return _end(steps, game, left_of(seat, 2), action.why)
    if game.computers[seat]:
        raise IllegalAction("that chair has a computer player in it")
    departure = Departure(
        seat,
        action.why,
        is_loss=leaving_loses(game, seat) if action.why == "left" else has_begun(game),
        deal=len(game.deals),
        decision=game.deal.decision(seat) if game.deals else 0,
    )
    staying = frozenset(game.people) - {seat}
    game = changed(game, departures=(*game.departures, departure), excused=staying)
    if not staying:
        return abandon(steps, game)
    game = changed(game, computers=with_computer(game.computers, seat))
    steps.append(Step(Departed(seat, action.why), game))
    return deal_if_all_have_read(steps, game) if game.phase == "show" else game


def _end(steps: Steps, game: Game, winner: Side | None, ending: Ending) -> Game:
    result = Result(winner, tuple("none" for _ in game.pegs), ending)
    game = changed(game, phase="over", result=result, before=None)
    steps.append(Step(Ended(), game))
    return game

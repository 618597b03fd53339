"""Advice at the table: a hint before a choice, and the coach's remark after one.

Neither gives away a count that the player has yet to claim. The engine is imported only when it is
needed, as it loads NumPy.
"""

from typing import TYPE_CHECKING, NamedTuple

from cribbage.coach.grades import COSTLY
from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.position import Position
from cribbage.rules.actions import Discard, Play
from cribbage.rules.cards import Card
from cribbage.rules.view import view
from cribbage.table.table import Outcome

if TYPE_CHECKING:
    from cribbage.engine.explain.advice import Advice


class Remark(NamedTuple):
    chosen: tuple[Card, ...]
    better: tuple[Card, ...]
    why: str


def hint(outcome: Outcome, stakes: Stakes = WINS_ALONE) -> "Advice":
    """For the seat whose Hint action this is."""
    from cribbage.engine.explain.advice import advise

    game, seat = outcome.game, outcome.seat
    return advise(
        Position.from_view(view(game, seat), stakes), hide_count=game.rules.own_count[seat]
    )


def can_be_coached(outcome: Outcome) -> bool:
    """The coach speaks only of a choice that can still be taken back."""
    return isinstance(outcome.action, Discard | Play) and outcome.game.before is not None


def remark(outcome: Outcome, stakes: Stakes = WINS_ALONE) -> Remark | None:
    """On a choice that can be coached, if it was costly."""
    from cribbage.coach.grading import grade

    before, seat, action = outcome.game.before, outcome.seat, outcome.action
    assert before
    assert isinstance(action, Discard | Play)
    cards = action.cards if isinstance(action, Discard) else (action.card,)
    position = Position.from_view(view(before, seat), stakes)
    graded = grade(position, cards, hide_count=before.rules.own_count[seat])
    if graded.chosen.mark not in COSTLY:
        return None
    return Remark(chosen=cards, better=graded.best.cards, why=graded.why)

"""Advice at the table: a hint before a choice, and the coach's remark after one.

Neither gives away a count that the player has yet to claim. The engine is imported only when it is
needed, as it loads NumPy.
"""

from typing import NamedTuple

from cribbage.coach.grades import COSTLY
from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.position import Position
from cribbage.rules.actions import Discard, Play
from cribbage.rules.cards import Card
from cribbage.rules.view import view
from cribbage.table.table import Outcome


class Question(NamedTuple):
    """All that the engine is told."""

    position: Position
    chosen: tuple[Card, ...]
    hide_count: bool


class Advice(NamedTuple):
    cards: tuple[Card, ...]
    reason: str


class Remark(NamedTuple):
    chosen: tuple[Card, ...]
    better: tuple[Card, ...]
    why: str


def can_be_coached(outcome: Outcome) -> bool:
    """The coach speaks only of a choice that can still be taken back."""
    return isinstance(outcome.action, Discard | Play) and outcome.game.before is not None


def question(outcome: Outcome, stakes: Stakes = WINS_ALONE) -> Question:
    """About a Hint action, or a choice that can be coached."""
    game, seat, action = outcome.game, outcome.seat, outcome.action
    chosen: tuple[Card, ...] = ()
    if isinstance(action, Discard | Play) and game.before:
        game, chosen = game.before, action.cards if isinstance(action, Discard) else (action.card,)
    return Question(
        Position.from_view(view(game, seat), stakes), chosen, game.rules.own_count[seat]
    )


def hint(asked: Question) -> Advice:
    from cribbage.engine.explain.advice import advise

    advice = advise(asked.position, hide_count=asked.hide_count)
    return Advice(advice.cards, advice.reason)


def remark(asked: Question) -> Remark | None:
    """If the choice was costly."""
    from cribbage.coach.grading import grade

    graded = grade(asked.position, asked.chosen, hide_count=asked.hide_count)
    if graded.chosen.mark not in COSTLY:
        return None
    return Remark(chosen=asked.chosen, better=graded.best.cards, why=graded.why)

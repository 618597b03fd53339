"""Grades one choice, from the chooser's own position and nothing else."""

from collections.abc import Iterable

from cribbage.coach.grades import Choice, Grade, mark_for, weigh
from cribbage.engine.analysis import Option, PlayOption, option_for, rank_options
from cribbage.engine.explain.advice import explain
from cribbage.engine.position import Position
from cribbage.rules.cards import Card

_SHOWN = 4


def grade(position: Position, cards: Iterable[Card], *, hide_count: bool = False) -> Grade:
    """With `hide_count`, the reason says nothing of a count that the player has yet to claim."""
    options = rank_options(position)
    top, taken = options[0], option_for(options, cards)
    chosen, weight = choice(top, taken), _weight(top, taken)
    if chosen.mark == "best":
        why = ""
    elif chosen.mark == "moot":
        why = "The game was as good as decided, so it made no difference."
    else:
        why = explain(position, top, taken, hide_count=hide_count)

    # Choices that differ only in suits that do not matter are shown once.
    distinct = {_likeness(option): option for option in reversed(options)}
    distinct[_likeness(taken)] = taken
    shown = [option for option in options if option in distinct.values()]
    shown = [option for place, option in enumerate(shown) if place < _SHOWN or option is taken]
    return Grade(
        chosen=chosen,
        best=chosen if chosen.mark == "best" else choice(top, top),
        loss=max(top.win - taken.win, 0.0) if weight else 0.0,
        weight=weight,
        why=why,
        choices=tuple(choice(top, option) for option in shown),
    )


def choice(top: Option, option: Option) -> Choice:
    mark = mark_for(_weight(top, option), option.win, top.points - option.points)
    return Choice(option.cards, option.win, option.points, mark)


def _weight(top: Option, option: Option) -> float:
    if isinstance(option, PlayOption) and option.odds:
        return 0.0  # Master lays it too, as to lay the best every time would give his hand away.
    return weigh(top.win, option.win, top.points - option.points, top.value - option.value)


def _likeness(option: Option) -> object:
    return tuple(card.rank for card in option.cards), round(option.points, 1)

"""All 15 discards from six cards, as the calculator shows them."""

from dataclasses import dataclass

from cribbage.coach.grades import Mark
from cribbage.engine.position import Position
from cribbage.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Throw:
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float
    pegging: float
    points: float
    """The hand and the pegging, plus your crib or less theirs."""
    win: float
    spread: tuple[tuple[int, int], ...]
    """Each count that the hand can make, and how many of the 46 starters make it."""
    mark: Mark
    why: str
    """Why it is best, or why the best is better."""


def rank_throws(position: Position) -> tuple[Throw, ...]:
    # Imported here, so that the server can name a Throw without loading NumPy.
    from cribbage.coach.grading import choice
    from cribbage.engine.analysis import rank_discards
    from cribbage.engine.explain.advice import advise, explain

    options = rank_discards(position)
    praise = advise(position, hide_count=False).reason
    throws = []
    for option in options:
        mark = choice(options[0], option).mark
        if option is options[0]:
            why = praise
        elif mark == "best":
            why = "This is every bit as good as the first."
        else:
            why = explain(position, options[0], option)
        throws.append(
            Throw(
                discard=option.discard,
                keep=option.keep,
                hand=option.hand,
                crib=option.crib,
                pegging=option.pegging,
                points=option.points,
                win=option.win,
                spread=option.spread,
                mark=mark,
                why=why,
            )
        )
    return tuple(throws)

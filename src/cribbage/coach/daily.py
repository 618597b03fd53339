"""The day's discards. They follow from the date alone, so everyone gets the same."""

from datetime import date
from hashlib import sha256

from cribbage.coach.grades import SOUND
from cribbage.coach.grading import choice
from cribbage.engine.analysis import rank_discards
from cribbage.engine.position import Position
from cribbage.rules.cards import in_order
from cribbage.rules.shuffle import Shuffle

_SCORES = (0, 20, 45, 70, 98)
"""Where on the board each of the five is set: they go from the first deal to the last."""
_SPREAD = 16
_MOST_SOUND = 2


def candidate(day: date, number: int, attempt: int) -> Position | None:
    """The puzzle is the first attempt, from 0, that is worth setting."""
    seed = f"daily:{day.isoformat()}:{number}:{attempt}"
    offsets = sha256(seed.encode()).digest()
    start = _SCORES[number]
    mine, theirs = (start + offset % _SPREAD if start else 0 for offset in offsets[:2])
    hand = in_order(Shuffle(seed).deal(("", ""), 1, 0).hands[0])
    position = Position((day.toordinal() + number) % 2, (mine, theirs), hand)

    options = rank_discards(position)
    sound = [option for option in options if choice(options[0], option).mark in SOUND]
    if len({tuple(card.rank for card in option.cards) for option in sound}) > _MOST_SOUND:
        return None
    # The first is a warm-up. In the rest, keeping the most points is not the answer.
    obvious = max(options, key=lambda option: option.hand)
    return position if (obvious in sound) == (number == 0) else None

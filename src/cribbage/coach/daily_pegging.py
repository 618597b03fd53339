"""The day's pegging and endgame puzzles. Like its discards, they follow from the date alone."""

from collections.abc import Iterator
from datetime import date
from hashlib import sha256

from cribbage.coach.grades import COSTLY, FAULTS
from cribbage.coach.grading import choice
from cribbage.engine.analysis import DiscardOption, Option, rank_options
from cribbage.engine.position import Position
from cribbage.rules.actions import Discard, Play
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.scoring import score_play
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.view import view

_CLEARLY = 0.008
_SCORES = {"pegging": (10, 70), "endgame": (104, 15)}
"""The lowest score, and how many there are to choose from."""


def candidate(day: date, kind: str, number: int, attempt: int) -> Position | None:
    """The puzzle is the first attempt, from 0, that has a choice worth setting."""
    seed = f"{kind}:{day.isoformat()}:{number}:{attempt}"
    lowest, spread = _SCORES[kind]
    first, second, *_ = sha256(seed.encode()).digest()
    mine = lowest + first % spread
    theirs = lowest + second % spread if kind == "endgame" else mine + second % 17 - 8
    # The endgame begins with a discard, and every other puzzle is a card to lay.
    discarding = (kind, number) == ("endgame", 0)
    for position, options in _choices(seed, (mine, theirs), attempt % 2):
        if position.discarding == discarding and is_worth_setting(position, options):
            return position
        if discarding and not position.discarding:
            break
    return None


def is_worth_setting(position: Position, options: tuple[Option, ...]) -> bool:
    """Every other answer is plainly worse, and the greedy one is a mistake."""
    best = options[0]
    others = [each for each in options if _ranks(each) != _ranks(best)]
    greedy = max(options, key=lambda each: _greed(position, each))
    is_clear = all(
        best.win - each.win >= _CLEARLY and choice(best, each).mark in FAULTS for each in others
    )
    return is_clear and choice(best, greedy).mark in COSTLY


def _greed(position: Position, option: Option) -> float:
    if isinstance(option, DiscardOption):
        return option.hand
    return score_play((*position.pile, option.card)).total


def _ranks(option: Option) -> list[int]:
    return [card.rank for card in option.cards]


def _choices(
    seed: str, scores: tuple[int, int], dealer: int
) -> Iterator[tuple[Position, tuple[Option, ...]]]:
    """Those of one deal, as master plays it for both."""
    game = start(Shuffle(seed), dealer=dealer, scores=scores)
    while game.phase not in ("show", "over"):
        seat = next(seat for seat in game.seats if move_due(game, seat))
        if (action := forced_action(move_due(game, seat))) is None:
            position = Position.from_view(view(game, seat))
            options = rank_options(position)
            yield position, options
            cards = options[0].cards
            action = Discard(cards) if position.discarding else Play(cards[0])
        game, _ = apply(game, seat, action)

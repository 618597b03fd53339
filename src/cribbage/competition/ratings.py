"""Glicko-2 as it is tuned for cribbage. `benchmarks/ratings.py` found these numbers."""

from cribbage.competition import glicko2
from cribbage.competition.glicko2 import Rating, Result
from cribbage.competition.pace import DAY
from cribbage.rules.state import Game

NEWCOMER = Rating(1500, 60, 0.01)
TAU = 0.5
SETTLED_AFTER_GAMES = 100


def counts(game: Game) -> bool:
    """Whether a game that was agreed to be rated is, now that it is over."""
    return game.result is not None and game.result.winner is not None and not game.aids


def rested(player: Rating, seconds: float) -> Rating:
    """A week without a game is one period. Nobody is less well known than a newcomer."""
    grown = glicko2.after_rest(player, max(seconds, 0) / (7 * DAY))
    return grown._replace(deviation=min(grown.deviation, NEWCOMER.deviation))


def after_game(player: Rating, result: Result) -> Rating:
    """Each game is a period of its own, so that its change can be shown at once."""
    return glicko2.after_period(player, [result], TAU)

"""Pegging points. Every point in a game goes through `peg`, which checks for the win."""

from functools import cache

from cribbage.rules.seats import Seat, other, put
from cribbage.rules.state import GAME_HOLE, Game, Pegs, Result, Skunk, changed

SKUNK_LINE = 91
DOUBLE_SKUNK_LINE = 61

_pegs = cache(Pegs)
"""There are few of these, and finding one is quicker than making it."""


def skunk_for(losing_score: int) -> Skunk:
    if losing_score < DOUBLE_SKUNK_LINE:
        return "double"
    return "skunk" if losing_score < SKUNK_LINE else "none"


def peg(game: Game, seat: Seat, points: int, *, hop: bool = True) -> Game:
    """Without `hop` the front peg goes on, as these points belong with the last."""
    if points == 0 or game.result:
        return game
    was = game.pegs[seat]
    pegs = _pegs(was.front if hop else was.back, min(was.front + points, GAME_HOLE))
    game = changed(game, pegs=put(game.pegs, seat, pegs))
    if pegs.front < GAME_HOLE:
        return game
    skunk = skunk_for(game.scores[other(seat)]) if game.rules.skunks else "none"
    return changed(game, result=Result(seat, skunk, "pegged_out"), before=None)

"""Pegging points. Every point in a game goes through `peg`, which checks for the win."""

from functools import cache

from cribbage.rules.seats import Seat, put
from cribbage.rules.state import Game, Pegs, Result, changed

_pegs = cache(Pegs)
"""There are few of these, and finding one is quicker than making it."""


def peg(game: Game, seat: Seat, points: int, *, hop: bool = True) -> Game:
    """Without `hop` the front peg goes on, as these points belong with the last."""
    if points == 0 or game.result:
        return game
    variant = game.rules.variant
    side = variant.side_of(seat)
    was = game.pegs[side]
    pegs = _pegs(was.front if hop else was.back, min(was.front + points, variant.target))
    game = changed(game, pegs=put(game.pegs, side, pegs))
    if pegs.front < variant.target:
        return game
    skunks = tuple(variant.skunk_for(n) if game.rules.skunks else "none" for n in game.scores)
    return changed(game, result=Result(side, skunks, "pegged_out"), before=None)

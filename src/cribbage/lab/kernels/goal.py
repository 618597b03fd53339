"""What the pegs are played for, when the play is solved."""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel
from cribbage.engine.kernels.hands import DEALER, PONE


class Goal(NamedTuple):
    """Worth is pone's, and is 0 once the dealer has pegged out."""

    needs: tuple[int, int]
    """[role]: the pegs that end the game."""
    worth: Floats
    """[pone's pegs, the dealer's]"""
    layer: Ints
    """[pone's pegs, the dealer's]: which of `tails` applies there."""
    row: Ints
    """[node]: its row in `tails`, or NONE. In a tail one has two cards, and the other fewer."""
    tails: Ints
    """[layer, row, the other's rank, order, pair]: what the rest of the play adds."""


@kernel
def pegged(goal: Goal, pegs: tuple[int, int], role: int, points: int) -> tuple[int, int]:
    """No peg moves once either player is out."""
    pones, dealers = pegs
    if pones >= goal.needs[PONE] or dealers >= goal.needs[DEALER]:
        return pegs
    if role == PONE:
        return min(pones + points, goal.needs[PONE]), dealers
    return pones, min(dealers + points, goal.needs[DEALER])

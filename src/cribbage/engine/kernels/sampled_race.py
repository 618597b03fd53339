"""Who wins from the scores at the start of a deal, taking each side's progress as its own."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints, kernel

_ZERO = np.float32(0)


class Race(NamedTuple):
    """The game to come is a row of steps, such as a hand or a crib, in the order of pegging."""

    reaches: Floats
    """[side, need, step]: the chance that they first have so many points in this step."""
    short: Floats
    """[side, need, step]: the chance that they are still short of them in the middle of it."""
    stakes: Ints
    margins: Ints
    """[win, skunk]: a loser who needs no more than this loses no more than that stake."""


@kernel
def outlook(race: Race, needs: Ints) -> tuple[float, float]:
    """Side 0's chance to win, and the mean stakes that it wins less loses."""
    sides, winner, most = len(needs), -1, 0
    for side in range(sides):
        most = max(most, needs[side])
        if needs[side] <= 0:
            winner = side
    if winner >= 0:
        stake = race.stakes[int(most > race.margins[0]) + int(most > race.margins[1])]
        return (1.0, 1.0 * stake) if winner == 0 else (0.0, -1.0 * stake)
    mine = total = net = 0.0
    for side in range(sides):
        chance = _first_home(race, needs, side, most)
        worth = chance * race.stakes[2]
        for level in range(2):
            spared = race.stakes[level + 1] - race.stakes[level]
            if spared:
                worth -= spared * _first_home(race, needs, side, race.margins[level])
        total += chance
        mine += chance * (side == 0)
        net += worth if side == 0 else -worth
    return mine / total, net / total


@kernel
def _first_home(race: Race, needs: Ints, side: int, margin: int) -> float:
    """The chance that this side wins, with every other within `margin` of the end."""
    one, two = (side + 1) % len(needs), (side + 2) % len(needs)
    reaches, chance = race.reaches[side, needs[side]], _ZERO
    short, far = race.short[one, needs[one]], race.short[one, max(needs[one] - margin, 0)]
    if two == side:
        for step in range(len(reaches)):
            chance += reaches[step] * (short[step] - far[step])
    else:
        also, also_far = race.short[two, needs[two]], race.short[two, max(needs[two] - margin, 0)]
        for step in range(len(reaches)):
            chance += reaches[step] * (short[step] - far[step]) * (also[step] - also_far[step])
    return float(chance)

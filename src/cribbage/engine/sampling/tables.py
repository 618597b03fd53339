"""What Quincy has learned of a game for three or four. `cribbage fit --game` writes the file.

Its seats and sides are counted to the left from the dealer's.
"""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.rules.variants import GAME_HOLE, GameName

STEP = 1 / 256
"""Weights are whole multiples of this, so their sums are exact, and alike on every processor."""

_MOST_DEALS = {2: 10, 3: 16}
"""[sides]: a game all but never lasts longer."""


@dataclass(frozen=True, eq=False)
class Tables:
    show: Ints
    """[keep, starter rank]: its count without flush or nobs."""
    weights: Floats
    """[input, unit] of the network that pegs."""
    outputs: Floats
    """[side from the player's own, unit]"""
    pegs: Floats
    """[seat, keep, side]: that side's mean pegs."""
    keeps: Floats
    """[seat, keep]: what it is worth in the show and the play, without a flush."""
    throws: Floats
    """[seat, rank]: its share of the cards thrown."""
    cribs: Floats
    """[seat, rank]: the mean crib with that card in it."""
    gains: Floats
    """[side, step of a deal, points]: the chance of having so many by the end of that step."""

    @cached_property
    def short(self) -> Floats:
        """[side, need, step]: the chance of being short of it after so many steps of the game."""
        sides = len(self.gains)
        short = np.zeros((sides, GAME_HOLE + 1, 1 + _MOST_DEALS[sides] * self.gains.shape[1]))
        for side in range(sides):
            steps = [np.eye(1, GAME_HOLE)[0]]
            for deal in range(_MOST_DEALS[sides]):
                before, gains = steps[-1], self.gains[(side - deal) % sides]
                steps += [np.convolve(before, gain)[:GAME_HOLE] for gain in gains]
            short[side, 1:] = np.cumsum(steps, axis=1).T
        return short

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **{f.name: getattr(self, f.name) for f in fields(self)})

    @classmethod
    def load(cls, path: Path) -> "Tables":
        with np.load(path) as stored:
            return cls(**{field.name: stored[field.name] for field in fields(cls)})


@cache
def shipped(game: GameName) -> Tables:
    return Tables.load(Path(__file__).parents[1] / f"tables-{game}.npz")

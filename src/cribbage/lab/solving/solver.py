"""Finds how to peg, by letting each side learn from its regrets against the other.

The method is predictive CFR+ (Farina, Kroer and Sandholm, 2021). Giving one side habits makes the
other's policy a restricted Nash response (Johanson, Zinkevich and Bowling, 2007): it gains from
those habits, at a small and measured risk from a player who has none.
"""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.lab.solving.play import Play


@dataclass(frozen=True, slots=True)
class Habits:
    role: int
    reach: Floats
    """How often a player of habit lays each card, as `Play.reach`, the tails included."""
    share: float
    """How many of that role's players are such."""


class Solver:
    def __init__(self, play: Play, start: Floats, habits: Habits | None = None) -> None:
        self.play, self._habits = play, habits
        self._policy = start.copy()
        self._regret, self._laid = np.zeros_like(start), np.zeros_like(start)
        self._rounds = 0

    def improved(self, rounds: int) -> Floats:
        """How often each card is then laid by the mean of the policies so far, which settles."""
        for _ in range(rounds):
            self._rounds += 1
            self._learn(PONE)
            self._learn(DEALER)
        weights = sum(n**2 for n in range(self._rounds + 1))
        return self._with_habits(self._laid / np.float32(weights))

    def _learn(self, role: int) -> None:
        play, tree, habits = self.play, self.play.tree, self._habits
        mine, reach = tree.role == role, play.reach(self._policy)
        if habits and habits.role != role:
            met = tree.in_proportion(self._with_habits(reach))
            shares = (habits.share, 0) if habits.role == PONE else (0, habits.share)
            swept = play.sweep(role, np.where(mine, self._policy, met), shares)
        else:
            swept = play.sweep(role, self._policy)
        self._laid += self._rounds**2 * (reach + swept.tails) * mine
        gain = (swept.cards - tree.total(self._policy * swept.cards)) * mine
        self._regret = np.maximum(self._regret + gain, 0)
        expected = np.maximum(self._regret + gain, 0) + np.float32(1e-15) * self._policy
        np.copyto(self._policy, tree.in_proportion(expected), where=mine)

    def _with_habits(self, reach: Floats) -> Floats:
        if not (habits := self._habits):
            return reach
        mixed = (1 - habits.share) * reach + habits.share * habits.reach
        return np.where(self.play.tree.role == habits.role, mixed, reach)

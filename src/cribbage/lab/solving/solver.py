"""Finds how to peg, by letting each side learn from its regrets against the other.

The method is discounted CFR+ (Brown and Sandholm, 2019). Giving one side habits makes the other's
policy a restricted Nash response (Johanson, Zinkevich and Bowling, 2007): it gains from those
habits, at a small and measured risk from a player who has none.
"""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.lab.solving.play import Play, Swept


@dataclass(frozen=True, slots=True)
class OfHabit:
    """Those of one role's players who do not learn."""

    role: int
    reach: Floats
    """How often they lay each card, as `Play.reach`, the tails included."""
    share: float


class Solver:
    def __init__(self, play: Play, start: Floats, of_habit: OfHabit | None = None) -> None:
        self.play, self._of_habit = play, of_habit
        self._policy = start.copy()
        self._regret, self._laid = np.zeros_like(start), np.zeros_like(start)
        self._rounds = 0

    def improved(self, rounds: int) -> Floats:
        """How often each card is then laid by the mean of the policies so far, which settles."""
        for _ in range(rounds):
            self._rounds += 1
            self._regret *= np.float32(1 / (1 + self._rounds**-1.5))
            self._learn(PONE)
            self._learn(DEALER)
        weights = sum(n**3 for n in range(self._rounds + 1))
        return self._with_habits(self._laid / np.float32(weights))

    def _learn(self, role: int) -> None:
        tree = self.play.tree
        mine, reach = tree.role == role, self.play.reach(self._policy)
        swept = self._sweep(role, reach)
        self._laid += self._rounds**3 * (reach + swept.tails) * mine
        self._regret += (swept.cards - tree.total(self._policy * swept.cards)) * mine
        np.maximum(self._regret, 0, out=self._regret)
        appeals = self._regret + np.float32(1e-15) * self._policy
        np.copyto(self._policy, tree.in_proportion(appeals), where=mine)

    def _sweep(self, role: int, reach: Floats) -> Swept:
        play, of_habit = self.play, self._of_habit
        if not of_habit:
            return play.sweep(role, self._policy)
        mixture = play.tree.in_proportion(self._with_habits(reach))
        met = np.where(play.tree.role == of_habit.role, mixture, self._policy)
        if role == of_habit.role:
            # The other's last choice answers the mixture, and the learner must be let to use that.
            return play.sweep(role, met, answers=True)
        return play.sweep(role, met, (0, of_habit.share) if role == PONE else (of_habit.share, 0))

    def _with_habits(self, reach: Floats) -> Floats:
        if not (of_habit := self._of_habit):
            return reach
        mixed = (1 - of_habit.share) * reach + of_habit.share * of_habit.reach
        return np.where(self.play.tree.role == of_habit.role, mixed, reach)

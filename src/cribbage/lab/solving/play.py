"""The play for some goal, and what any policy comes to in it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, PASS, START
from cribbage.engine.kernels.hands import DEALER, KEEPS, PONE, RANKS
from cribbage.engine.master.unseen_cards import ORDERINGS
from cribbage.lab.kernels.goal import Goal
from cribbage.lab.kernels.sweep import DEPTHS, Sweep, fill_reach, sweep
from cribbage.lab.kernels.tails import HIGH, LANES, LOW, PAIRS, Tails
from cribbage.lab.solving.goals import A_POINT, for_nothing
from cribbage.lab.solving.tree import Tree

_MOST_PASSES = 3
_TOLERANCE = 0.05 * A_POINT


@dataclass(frozen=True, slots=True)
class Swept:
    """One role's side of a sweep. Worth is that role's, summed over the hands that it meets."""

    keeps: Floats
    """[keep]: its worth."""
    cards: Floats
    """Laid out as a policy: each card's worth, short of the tails."""
    tails: Floats
    """Likewise: how often each card was laid in the tails."""


@dataclass(frozen=True)
class Play:
    tree: Tree
    goal: Goal
    keeps: Floats
    """[role, keep]: how readily it is kept."""

    @cached_property
    def _hands(self) -> Floats:
        hands: Floats = self.keeps / ORDERINGS[self.tree.graph.cards[START, PONE]]
        return hands

    @cached_property
    def _orders(self) -> tuple[Ints, Ints, Ints]:
        """Each choice in the tails: its row and pair, and its two places in a policy."""
        graph, tails = self.tree.graph, np.flatnonzero(self.goal.row != NONE)
        holder, nodes = graph.cards[tails].argmax(axis=1)[:, None], tails[:, None].repeat(PAIRS, 1)
        for _ in range(_MOST_PASSES):
            waits = (graph.turn[nodes] != holder) | (graph.fitting[nodes] <= LOW)
            passed = graph.child[nodes, PASS]
            nodes = np.where(waits & (passed != NONE), passed, nodes)
        chooses = (graph.turn[nodes] == holder) & (graph.fitting[nodes] > HIGH) & (LOW < HIGH)
        rows, pairs = np.nonzero(chooses & graph.cards[tails].all(axis=1, keepdims=True))
        low, high = LOW[pairs], HIGH[pairs]
        places = np.stack((RANKS * low + high, RANKS * high + low), axis=1)
        return rows, pairs, graph.choice[nodes[rows, pairs], None] + places

    def sweep(
        self, role: int, policy: Floats, habit: tuple[float, float] = (0, 0), answers: bool = False
    ) -> Swept:
        """`habit[role]` is how often that player follows the policy in the tails."""
        return self._sweep(self.goal, self._work(role, policy, habit, answers=answers))

    def answer(self, role: int, policy: Floats) -> Swept:
        """The role does its best against the other's policy."""
        return self.sweep(role, policy, (0, 1) if role == PONE else (1, 0), answers=True)

    def met(self, role: int, policy: Floats) -> Swept:
        """The weights that turn a sweep's sums into means."""
        swept = self._sweep(for_nothing(self.goal), self._work(role, policy, (1, 1), answers=False))
        return Swept(np.abs(swept.keeps) + 1e-20, np.abs(swept.cards) + 1e-20, swept.tails)

    def regrets(self, policy: Floats) -> Floats:
        """The points that each card gives up, for a player who answers this policy."""
        worth = self.answer(PONE, policy).cards + self.answer(DEALER, policy).cards
        points = worth / (A_POINT * (self.met(PONE, policy).cards + self.met(DEALER, policy).cards))
        return self.tree.most(points) - points

    def worth(self, role: int, policy: Floats) -> Floats:
        """[keep]: its mean worth to the role."""
        return self.sweep(role, policy).keeps / self.met(role, policy).keeps

    def share(self, policy: Floats) -> Floats:
        """The share of deals in which each card is laid, if both follow the policy."""
        met = [self.met(role, policy) for role in (PONE, DEALER)]
        deals = (met[PONE].keeps * self._hands[PONE]).sum()
        share: Floats = self.reach(policy) * (met[0].cards + met[1].cards) / deals
        return share

    def policy_from(self, reach: Floats) -> Floats:
        return self.tree.finishing(self.tree.in_proportion(reach))

    def reach(self, policy: Floats) -> Floats:
        """How often each card is laid short of the tails, by its holder's own choices."""
        work = self._work(PONE, policy, (1, 1), answers=False)
        fill_reach(self.tree.graph, self.goal, work, START, DEALER, (PONE, DEALER))
        return work.cards

    def _sweep(self, goal: Goal, work: Sweep) -> Swept:
        sweep(self.tree.graph, goal, work, START, DEALER, (PONE, DEALER), (0, 0), 1.0)
        sign, (rows, pairs, places) = 1 if work.role == PONE else -1, self._orders
        tails = np.zeros_like(work.policy)
        np.add.at(tails, places.ravel(), work.tails.laid[rows, :, pairs].ravel())
        return Swept(sign * work.worth[DEALER, : self.keeps.shape[1]], sign * work.cards, tails)

    def _work(
        self, role: int, policy: Floats, habit: tuple[float, float], *, answers: bool
    ) -> Sweep:
        (rows, pairs, places), count = self._orders, self.goal.tails.shape[1]
        tails = Tails(
            habit=np.array(habit, dtype=np.float32),
            usual=np.full((count, LANES), NONE, dtype=np.float32),
            tolerance=_TOLERANCE,
            laid=np.zeros((count, 2, LANES), dtype=np.float32),
            room=np.zeros((4, LANES), dtype=np.float32),
        )
        tails.usual[rows, pairs] = policy[places[:, 0]]
        reach, worth = np.zeros((2, DEPTHS, KEEPS), dtype=np.float32)
        reach[:2, : self.keeps.shape[1]] = self._hands
        left = np.full(RANKS + 1, 4, dtype=np.float32)
        return Sweep(role, answers, policy, tails, left, reach, worth, np.zeros_like(policy))

"""Learns how strong players peg, by letting each side answer the other's policy in turn."""

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, START, Graph
from cribbage.engine.kernels.hands import DEALER, HOW_MANY, KEEPS, PONE, RANKS
from cribbage.engine.master.unseen_cards import ORDERINGS
from cribbage.engine.tables import REGRETS, appeal, policy_from
from cribbage.lab.kernels.sweep import DEPTHS, Sweep, fill_regrets, sweep

_SOFT = appeal(0.15, 0.005)
_STEP = 0.3
_OPENING_STEP = 0.1
"""The lead and the answer to it are where each side most wants to outguess the other."""


class Strategy:
    """The worth of every card in every hand at every node, in one stance."""

    def __init__(self, graph: Graph, pones_share: float) -> None:
        self._graph = graph
        self._stake = np.array([2 * pones_share, -2 * (1 - pones_share)])
        last = graph.choice.argmax()
        block = int(graph.fitting[last]) * HOW_MANY[graph.cards[last, graph.turn[last]] - 1]
        self._worth = np.zeros(graph.choice[last] + block, dtype=np.float32)
        self._answer = self._worth
        self._rounds = 0
        choices = np.flatnonzero(graph.choice != NONE)
        opening = graph.cards[choices].max(axis=1) == graph.cards[START, PONE]
        blocks = np.diff(graph.choice[choices], append=len(self._worth))
        self._least_step = np.repeat(np.where(opening, _OPENING_STEP, _STEP), blocks)

    def improve(self, keeps: Floats) -> None:
        """`keeps[role, keep]` is how readily each hand is kept."""
        self._rounds += 1
        step = np.maximum(self._least_step, 2 / (self._rounds + 1)).astype(np.float32)
        # Left alone, the two sides chase each other in circles. Short steps calm that, and so
        # does answering the policy that one more step like the last would lead to.
        expected = self._worth + step * (self._answer - self._worth)
        self._answer, _ = self.play(policy_from(self._graph, self._regret(expected), _SOFT), keeps)
        self._worth = self._worth + step * (self._answer - self._worth)

    def regret(self) -> Ints:
        """As `Tables.regret` holds it."""
        return self._regret(self._worth)

    def _regret(self, worth: Floats) -> Ints:
        points = np.zeros_like(worth)
        fill_regrets(self._graph, worth, points, np.empty(KEEPS))
        return np.searchsorted((REGRETS[1:] + REGRETS[:-1]) / 2, points).astype(np.uint8)

    def play(self, policy: Floats, keeps: Floats) -> tuple[Floats, float]:
        """With both sides following this policy: each card's worth, and the whole play's."""
        pegs = np.ascontiguousarray(self._graph.endings[PONE].swapaxes(0, 1))
        stake = self._stake.astype(np.float32)
        work = Sweep(
            policy=policy,
            stake=self._stake,
            payoff=pegs[..., 0] * stake[PONE] + pegs[..., 1] * stake[DEALER],
            left=np.full(RANKS, 4),
            reach=np.zeros((DEPTHS, 2, KEEPS)),
            met=np.zeros((DEPTHS, 2, KEEPS)),
            worth=np.zeros((DEPTHS, 2, KEEPS)),
            card_met=np.zeros(len(policy)),
            card_worth=np.zeros(len(policy)),
        )
        orderings = ORDERINGS[self._graph.cards[START, PONE]]
        work.reach[0, :, : len(orderings)] = keeps / orderings
        sweep(self._graph, work, START, 0, 1.0)
        hands = work.reach[0, PONE]
        whole = (hands * work.worth[0, PONE]).sum() / (hands * work.met[0, PONE]).sum()
        cards = work.card_worth / np.maximum(work.card_met, 1e-300)
        return cards.astype(np.float32), float(whole)

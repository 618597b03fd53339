"""Learns how strong players peg, by letting each side answer the other's policy in turn."""

import numpy as np

from cribbage.engine.deck import ORDERINGS
from cribbage.engine.kernels.graph import START, Graph
from cribbage.engine.kernels.hands import DEALER, HOW_MANY, KEEPS, KEPT, PONE, RANKS
from cribbage.engine.kernels.jit import Floats, Ints
from cribbage.engine.tables import OPPONENT, REGRETS, policy_from
from cribbage.lab.kernels.sweep import DEPTHS, Sweep, fill_regrets, sweep


class Strategy:
    """The worth of every card in every hand at every node, in one stance."""

    def __init__(self, graph: Graph, pones_share: float) -> None:
        self._graph = graph
        self._stake = np.array([2 * pones_share, -2 * (1 - pones_share)])
        last = graph.choice.argmax()
        block = int(graph.fitting[last]) * HOW_MANY[graph.cards[last, graph.turn[last]] - 1]
        self._worth = np.zeros(graph.choice[last] + block, dtype=np.float32)
        self._rounds = 0

    def improve(self, keeps: Floats) -> None:
        """`keeps[role, keep]` is how readily each hand is kept."""
        worth, _ = self.play(policy_from(self._graph, self.regret(), OPPONENT), keeps)
        self._rounds += 1
        # Following each new answer only part of the way stops the two sides chasing each other.
        self._worth += (worth - self._worth) * np.float32(3 / (self._rounds + 2))

    def regret(self) -> Ints:
        """As `Tables.regret` holds it."""
        points = np.zeros_like(self._worth)
        fill_regrets(self._graph, self._worth, points, np.empty(KEEPS))
        return np.searchsorted((REGRETS[1:] + REGRETS[:-1]) / 2, points).astype(np.uint8)

    def play(self, policy: Floats, keeps: Floats) -> tuple[Floats, float]:
        """With both sides following this policy: each card's worth, and the whole play's."""
        pegs = self._graph.endings[:, PONE]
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
        work.reach[0] = keeps / ORDERINGS[KEPT]
        sweep(self._graph, work, START, 0, 1.0)
        hands = work.reach[0, PONE]
        whole = (hands * work.worth[0, PONE]).sum() / (hands * work.met[0, PONE]).sum()
        cards = work.card_worth / np.maximum(work.card_met, 1e-300)
        return cards.astype(np.float32), float(whole)

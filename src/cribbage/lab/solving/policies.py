"""Policies: a chance for each card of each hand at each node. See `Graph.choice`."""

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, Graph
from cribbage.engine.kernels.hands import HOW_MANY, KEEPS, RANKS
from cribbage.lab.kernels.blocks import over_each_hand


class Layout:
    """What each entry of a policy stands for."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        nodes = np.flatnonzero(graph.choice != NONE)
        at, ranks = np.nonzero(np.arange(RANKS) < graph.fitting[nodes, None])
        rests = HOW_MANY[graph.cards[nodes, graph.turn[nodes]] - 1][at]
        self.node: Ints = np.repeat(nodes[at], rests)
        self.role: Ints = graph.turn[self.node]
        self.pegs: Ints = np.repeat(graph.points[nodes[at], ranks], rests)

    def total(self, cards: Floats) -> Floats:
        return self._over_each_hand(cards, most=False)

    def most(self, cards: Floats) -> Floats:
        return self._over_each_hand(cards, most=True)

    def in_proportion(self, appeals: Floats | Ints) -> Floats:
        """Evenly, in a hand where no card has any appeal."""
        some = appeals.astype(np.float32, copy=False) + np.float32(1e-25)
        return some / self.total(some)

    def loosely(self, regrets: Floats, tolerance: float) -> Floats:
        """The policy of a player who cannot tell so many points apart."""
        return self.in_proportion(np.exp(-np.minimum(regrets / tolerance, 30)))

    def best(self, worth: Floats) -> Floats:
        """The policy that lays a card worth most to its holder."""
        return self.in_proportion(worth == self.most(worth))

    def grabbing(self) -> Floats:
        """The policy of a player who takes what is there, and looks no further."""
        return self.best(self.pegs.astype(np.float32))

    def finishing(self, policy: Floats) -> Floats:
        """The same, but that a player left alone with two cards lays them in their best order."""
        graph = self.graph
        alone = np.flatnonzero(graph.cards.sum(axis=1)[self.node] == 2)
        nodes = self.node[alone]
        first, last = np.divmod(alone - graph.choice[nodes], RANKS)
        row = graph.ending[graph.child[nodes, first]]
        pegs, policy = self.pegs.astype(np.float32), policy.copy()
        pegs[alone] += graph.endings[graph.turn[nodes], last, row, 0, 0]
        policy[alone] = self.best(pegs)[alone]
        return policy

    def _over_each_hand(self, cards: Floats, *, most: bool) -> Floats:
        out = np.empty_like(cards)
        over_each_hand(self.graph, cards, most, out, np.empty(KEEPS, dtype=np.float32))
        return out

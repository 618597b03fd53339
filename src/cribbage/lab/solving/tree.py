"""The play is solved on the unfolded graph, which is a tree while both players have a choice."""

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.graphs import unfold
from cribbage.engine.kernels.graph import Graph
from cribbage.lab.solving.policies import Layout


class Tree(Layout):
    def __init__(self, folded: Graph) -> None:
        graph, origin = unfold(folded)
        super().__init__(graph)
        self.folded = Layout(folded)
        moved = folded.choice[origin] - graph.choice
        self.place: Ints = np.arange(len(self.node)) + moved[self.node]
        """Where each entry of a policy is in one for the folded graph."""

    def fold(self, reach: Floats) -> Floats:
        """The policy for the folded graph that lays each card as often."""
        summed = np.bincount(self.place, reach, len(self.folded.node))
        return self.folded.finishing(self.folded.in_proportion(summed))

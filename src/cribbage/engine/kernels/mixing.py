"""How readily master lays a card that is not his favourite."""

from cribbage.engine.compiler.jit import kernel
from cribbage.engine.kernels.graph import Graph

NARROW = 0.1
"""He mixes cards that are within this many points of each other..."""
WIDE = 0.6
"""...or this many, where he has leans. So small changes in the search's figures sway him little."""
_SELDOM = 0.2
"""A card at the very edge is not laid at all, so every card of his is one to recommend."""


@kernel
def width_at(graph: Graph, node: int, is_ordinary: bool) -> float:
    return WIDE if is_ordinary and min(graph.cards[node, 0], graph.cards[node, 1]) > 1 else NARROW


@kernel
def readiness(regret: float, width: float) -> float:
    left = max(1 - regret / width, 0.0)
    return left * left if left > _SELDOM else 0.0

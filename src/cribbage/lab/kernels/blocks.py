"""Work on arrays that are laid out as a policy, hand by hand."""

from cribbage.engine.compiler.jit import Floats, kernel
from cribbage.engine.kernels.graph import NONE, Graph
from cribbage.engine.kernels.hands import HOW_MANY, JOINED


@kernel
def over_each_hand(graph: Graph, cards: Floats, most: bool, out: Floats, hands: Floats) -> None:
    """Give each card the sum of its hand's, or the most. `hands` is room to work in."""
    for node in range(len(graph.turn)):
        if graph.choice[node] == NONE:
            continue
        size = graph.cards[node, graph.turn[node]]
        rests = HOW_MANY[size - 1]
        for hand in range(HOW_MANY[size]):
            hands[hand] = -1e30 if most else 0
        for rank in range(graph.fitting[node]):
            block, whole = cards[graph.choice[node] + rank * rests :], JOINED[size, rank]
            for rest in range(rests):
                so_far = hands[whole[rest]]
                hands[whole[rest]] = max(so_far, block[rest]) if most else so_far + block[rest]
        for rank in range(graph.fitting[node]):
            block, whole = out[graph.choice[node] + rank * rests :], JOINED[size, rank]
            for rest in range(rests):
                block[rest] = hands[whole[rest]]

"""The two forms of the play's graph: folded to be stored, and unfolded to be played on."""

import numpy as np

from cribbage.engine.compiler.jit import Ints
from cribbage.engine.kernels.graph import NONE, START, Graph, fill_endings
from cribbage.engine.kernels.hands import HOW_MANY, RANKS
from cribbage.rules.variants import GAME_HOLE

STORED = ("turn", "cards", "fitting", "child", "points")


def graph_of(turn: Ints, cards: Ints, fitting: Ints, child: Ints, points: Ints) -> Graph:
    """With all that follows from these arrays."""
    ends = cards.max(axis=1) <= 1
    ending = np.where(ends, ends.cumsum() - 1, NONE).astype(np.int32)
    endings = np.zeros((2, RANKS, ends.sum(), RANKS, 2), dtype=np.uint8)
    choice = _choice(turn, cards, fitting)
    graph = Graph(turn, cards, fitting, child, points, choice, ending, endings)
    fill_endings(graph, GAME_HOLE)
    return graph


def unfold(graph: Graph) -> tuple[Graph, Ints]:
    """The same play, with a node for each way of coming to it while both hold two cards or more.

    Also gives the node of `graph` that each stands for.
    """
    late, origins, children = graph.cards.min(axis=1) <= 1, [np.array([START])], []
    while len(origins[-1]):
        child = graph.child[origins[-1]]
        early = (child != NONE) & ~late[child]
        fresh = sum(map(len, origins)) + early.cumsum().reshape(early.shape) - 1
        children.append(np.where(early, fresh, NONE))
        origins.append(child[early])
    copies = sum(map(len, origins))
    origin = np.concatenate((*origins, np.flatnonzero(late)))
    child = graph.child[origin]
    child = np.where(child == NONE, NONE, (copies + late.cumsum() - 1)[child]).astype(np.int32)
    early = np.concatenate(children)
    child[:copies] = np.where(early == NONE, child[:copies], early)
    turn, cards, fitting = graph.turn[origin], graph.cards[origin], graph.fitting[origin]
    choice, ending = _choice(turn, cards, fitting), graph.ending[origin]
    tree = Graph(turn, cards, fitting, child, graph.points[origin], choice, ending, graph.endings)
    return tree, origin


def policy_size(graph: Graph) -> int:
    return int(_block_sizes(graph.turn, graph.cards, graph.fitting).sum())


def _choice(turn: Ints, cards: Ints, fitting: Ints) -> Ints:
    held, block = cards[np.arange(len(turn)), turn], _block_sizes(turn, cards, fitting)
    return np.where(held > 1, block.cumsum() - block, NONE).astype(np.int32)


def _block_sizes(turn: Ints, cards: Ints, fitting: Ints) -> Ints:
    held = cards[np.arange(len(turn)), turn]
    return np.where(held > 1, fitting * HOW_MANY[held - 1], 0)

"""The kinds of player that master expects to meet, besides one who plays perfectly."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, KEPT, PONE, RANKS
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.policies import Layout

_SURE = 0.03
_HOLDS = 0.07
"""About the chance that a given card of a hand has a given rank."""
_A_PIP = 0.012
_NEAR_31 = 0.07
"""For each pip that the count is past 21, as the go is then likelier."""


class Kinds(NamedTuple):
    """The share of each among the players of habit."""

    grab: float
    go_by_the_book: float
    answer_the_book: float
    """These and the next think ahead, as engines do."""
    answer_sound_play: float


def players_of_habit(play: Play, sound: Floats, kinds: Kinds) -> Floats:
    """How often they lay each card, between them: `OfHabit.reach`."""
    tree, roles = play.tree, (PONE, DEALER)

    def answering(policy: Floats) -> Floats:
        own = tree.loosely(play.regrets(policy), _SURE)
        tails = (play.answer(r, np.where(tree.role == r, own, policy)).tails for r in roles)
        return play.reach(own) + sum(tails)

    book, sound = by_the_book(tree), tree.loosely(play.regrets(sound), 0.17)
    roughly = tree.fold(following(play, 0.88 * sound + 0.12 * tree.grabbing()))[tree.place]
    bookish = (tree.loosely(book, 0.01) + tree.loosely(book, 0.3)) / 2
    mixed: Floats = (
        kinds.grab * following(play, grabbing(tree))
        + kinds.go_by_the_book * following(play, tree.loosely(book, _SURE))
        + kinds.answer_the_book * answering(bookish)
        + kinds.answer_sound_play * answering(roughly)
    )
    return mixed


def following(play: Play, policy: Floats) -> Floats:
    """How often each card is laid, the tails included."""
    tails = (play.sweep(role, policy, (1, 1)).tails for role in (PONE, DEALER))
    return play.reach(policy) + sum(tails)


def grabbing(layout: Layout) -> Floats:
    """With slips, so that master is ready for any card."""
    policy: Floats = 0.9 * layout.grabbing() + 0.1 * layout.in_proportion(np.ones(len(layout.node)))
    return policy


def by_the_book(layout: Layout) -> Floats:
    """The regrets of a player who weighs the pegs now, the reply, and their answer to it."""
    graph = layout.graph
    worth = np.zeros(len(layout.node), dtype=np.float32)
    held = graph.cards[np.arange(len(graph.turn)), graph.turn]
    for size in range(2, KEPT + 1):
        nodes = np.flatnonzero(held == size)
        now, answers = _look_ahead(graph, nodes)
        cards = now[..., None] + answers[..., HANDS[size - 1]].max(axis=-1)
        worth[held[layout.node] == size] = cards[
            np.arange(RANKS) < graph.fitting[nodes, None]
        ].ravel()
    return layout.most(worth) - worth


def _look_ahead(graph: Graph, nodes: Ints) -> tuple[Floats, Floats]:
    """[node, rank]: its pegs less the reply's. [node, rank, another]: that one's, in answer."""
    mover, laid = graph.turn[nodes, None], graph.child[nodes, :RANKS]
    replied, replies = graph.child[laid, :RANKS], graph.points[laid, :RANKS]
    holds = 1 - (1 - _HOLDS) ** graph.cards[laid, 1 - mover]
    chance = (holds * (graph.turn[laid] != mover))[..., None] * ((replies > 1) & (replied != NONE))
    chance *= np.cumprod(1 - chance, axis=-1) / (1 - chance)
    answers = graph.points[replied, :RANKS] * (graph.turn[replied] == mover[..., None])[..., None]
    now = graph.points[nodes, :RANKS] - (chance * replies).sum(axis=-1)
    now += _A_PIP * np.arange(RANKS) + _NEAR_31 * np.maximum(10 - graph.fitting[laid], 0)
    return now, np.einsum("nrq,nrqc->nrc", chance, answers)

"""The kinds of player that master expects to meet, besides one who plays perfectly."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import NONE, Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, KEPT, PONE, RANKS
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.policies import Layout

_SURE = 0.03
_ANY_CARD = 0.03
_HOLDS = 0.22 * (1 - np.eye(RANKS) / 4)
"""[rank laid, rank]: the book's chance that the other holds it, however many cards they have."""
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
    tree, book = play.tree, by_the_book(play.tree)
    mixed: Floats = (
        kinds.grab * following(play, grabbing(tree))
        + kinds.go_by_the_book * following(play, tree.loosely(book, _SURE))
        + kinds.answer_the_book * _answering_the_book(play, book)
    )
    if kinds.answer_sound_play:
        mixed += kinds.answer_sound_play * _answering_sound_play(play, sound)
    return mixed


def _answering_the_book(play: Play, book: Floats) -> Floats:
    """They expect the book's very card, but read little into one that has been laid."""
    tree, regrets = play.tree, np.zeros_like(book)
    so_far = tree.in_proportion(tree.loosely(book, 0.4) + _ANY_CARD)
    to_come, held = tree.loosely(book, 0.003), tree.graph.cards.sum(axis=1)[tree.node]
    for cards in range(3, held.max() + 1):
        expected = np.where(held > cards, so_far, to_come)
        np.copyto(regrets, play.regrets(expected), where=held == cards)
    return _answering(play, regrets, so_far)


def _answering_sound_play(play: Play, sound: Floats) -> Floats:
    tree = play.tree
    loose = 0.88 * tree.loosely(play.regrets(sound), 0.17) + 0.12 * tree.grabbing()
    roughly = tree.fold(following(play, loose))[tree.place]
    return _answering(play, play.regrets(roughly), roughly)


def _answering(play: Play, regrets: Floats, expected: Floats) -> Floats:
    tree, own = play.tree, play.tree.loosely(regrets, _SURE)
    tails = (play.answer(r, np.where(tree.role == r, own, expected)).tails for r in (PONE, DEALER))
    return play.reach(own) + sum(tails)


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
    chance = _HOLDS * (graph.turn[laid] != mover)[..., None] * ((replies > 1) & (replied != NONE))
    chance *= np.cumprod(1 - chance, axis=-1) / (1 - chance)
    answers = graph.points[replied, :RANKS] * (graph.turn[replied] == mover[..., None])[..., None]
    now = graph.points[nodes, :RANKS] - (chance * replies).sum(axis=-1)
    now += _A_PIP * np.arange(RANKS) + _NEAR_31 * np.maximum(10 - graph.fitting[laid], 0)
    return now, np.einsum("nrq,nrqc->nrc", chance, answers)

"""Builds the graph of the play, asking the rules what each card pegs."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.engine.graphs import graph_of
from cribbage.engine.kernels.graph import NONE, PASS, Graph
from cribbage.engine.kernels.hands import KEPT, PONE, RANKS
from cribbage.rules.cards import RANKS as RANK_LETTERS
from cribbage.rules.cards import SUITS, Card
from cribbage.rules.scoring import MAX_COUNT, score_play

RANK_CARDS = tuple(map(Card, RANK_LETTERS))
_PIPS = tuple(card.pips for card in RANK_CARDS)
_GO = 1
_REMEMBERED = 2
"""The first cards say much about a hand, so nodes that early are never merged."""


class _Table(NamedTuple):
    turn: int
    cards: tuple[int, ...]
    pips: int = 0
    tail: tuple[int, ...] = ()
    """The last ranks of the count: those that can still be part of a pair or run."""
    alone: bool = False
    """The other player has passed in this count."""
    over: bool = False
    """The only count has ended. What is left is laid for no points, as the show will reveal it."""


class _Node(NamedTuple):
    turn: int
    cards: tuple[int, ...]
    fitting: int
    child: tuple[int, ...]
    points: tuple[int, ...]
    history: tuple[int, ...]


def build_graph(cards: int = KEPT, *, one_count: bool = False) -> Graph:
    """Tables with the same future share a node, which keeps the graph small."""
    nodes: dict[_Node, int] = {}

    @cache
    def visit(table: _Table, history: tuple[int, ...]) -> int:
        fitting = sum(table.pips + pips <= MAX_COUNT for pips in _PIPS)
        early = 2 * cards - sum(table.cards) < _REMEMBERED
        child, points = [NONE] * (PASS + 1), [0] * (PASS + 1)
        for move in _moves(table, fitting):
            after, points[move] = _passed(table) if move == PASS else _laid(table, move)
            if table.over:
                points[move] = 0
            if table.over or (one_count and not after.pips):
                after = _new_count(table.turn, after.cards)._replace(over=True)
            child[move] = visit(after, (*history, move) if early else ())
        node = _Node(table.turn, table.cards, fitting, tuple(child), tuple(points), history)
        return nodes.setdefault(node, len(nodes))

    visit(_Table(PONE, (cards, cards)), ())
    return _as_arrays(list(nodes))


def _moves(table: _Table, fitting: int) -> list[int]:
    if not table.cards[table.turn]:
        return [PASS] if any(table.cards) else []
    ranks = [rank for rank in range(fitting) if table.tail.count(rank) < len(SUITS)]
    return ranks if fitting == RANKS else [*ranks, PASS]


def _laid(table: _Table, rank: int) -> tuple[_Table, int]:
    mover = table.turn
    cards = tuple(held - (role == mover) for role, held in enumerate(table.cards))
    count, tail = table.pips + _PIPS[rank], (*table.tail, rank)
    points = _for_count(count) + _for_ranks(tail)
    if count == MAX_COUNT:
        return _new_count(mover, cards), points
    if not any(cards):
        return _new_count(mover, cards), points + _GO
    alone = table.alone or not cards[1 - mover]
    tail = _live_tail(tail, min(sum(cards), MAX_COUNT - count))
    return _Table(mover if alone else 1 - mover, cards, count, tail, alone), points


def _passed(table: _Table) -> tuple[_Table, int]:
    if table.alone:
        return _new_count(table.turn, table.cards), _GO
    return table._replace(turn=1 - table.turn, alone=True), 0


def _new_count(layer: int, cards: tuple[int, ...]) -> _Table:
    return _Table(1 - layer if cards[1 - layer] else layer, cards)


@cache
def _live_tail(ranks: tuple[int, ...], to_come: int) -> tuple[int, ...]:
    different = len(set(ranks))
    gaps = max(ranks) - min(ranks) + 1 - len(ranks)
    if different == 1 or (different == len(ranks) and gaps <= to_come):
        return ranks
    return _live_tail(ranks[1:], to_come)


@cache
def _for_ranks(ranks: tuple[int, ...]) -> int:
    lines = score_play(RANK_CARDS[rank] for rank in ranks).lines
    return sum(line.points for line in lines if line.kind not in ("fifteen", "thirty_one"))


@cache
def _for_count(count: int) -> int:
    tens, rest = divmod(count, 10)
    ranks = (*[RANKS - 1] * tens, *([rest - 1] if rest else []))
    return score_play(RANK_CARDS[rank] for rank in ranks).total - _for_ranks(ranks)


def _as_arrays(nodes: list[_Node]) -> Graph:
    nodes.reverse()  # The start was finished last, and is to be node 0.
    child = np.array([node.child for node in nodes])
    return graph_of(
        turn=np.array([node.turn for node in nodes], dtype=np.int8),
        cards=np.array([node.cards for node in nodes], dtype=np.int8),
        fitting=np.array([node.fitting for node in nodes], dtype=np.int8),
        child=np.where(child == NONE, NONE, len(nodes) - 1 - child).astype(np.int32),
        points=np.array([node.points for node in nodes], dtype=np.int8),
    )

"""What the opponent may hold, judged from the cards seen, their habits and their play so far."""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import CERTAIN, NONE, PASS, START, Graph
from cribbage.engine.kernels.hands import (
    BELOW,
    DEALER,
    HOW_MANY,
    JACK,
    JOINED,
    PONE,
)
from cribbage.engine.kernels.odds import HEELS
from cribbage.engine.kernels.show import hand_points
from cribbage.engine.master.board import board_for, holes_of
from cribbage.engine.master.stances import stances_by_count
from cribbage.engine.master.unseen_cards import (
    HELD,
    numbered,
    unseen_but,
    ways_to_flush,
    ways_to_hold,
)
from cribbage.engine.position import Position
from cribbage.engine.tables import Tables
from cribbage.rules.variants import GAME_HOLE

_OVERLOOKED_WIN = 1e-3


@dataclass(frozen=True, slots=True)
class Belief:
    """Each array has an entry for every hand of `size` ranks that they may still hold."""

    node: int
    """Where the play stands."""
    size: int
    chance: Floats
    stance: Ints
    count: Ints
    """What their whole hand will count..."""
    extra: Ints
    """...or this much more, by a flush or nobs..."""
    extra_chance: Floats
    """...with this chance."""
    throws: Floats
    """As `Habits.throws`."""

    def holds(self, ranks: list[int]) -> float:
        """The chance that they hold any of these ranks."""
        return float(self.chance[HELD[self.size][:, ranks].any(axis=1)].sum())


def role_of(position: Position) -> int:
    return DEALER if position.dealer else PONE


def own_count(tables: Tables, position: Position) -> int:
    assert position.starter is not None
    starter = int(numbered([position.starter])[0])
    return hand_points(tables.show, numbered(position.kept), starter, False, True)


def believe(tables: Tables, position: Position) -> Belief:
    assert position.starter is not None
    them = 1 - role_of(position)
    node, route = follow(tables.graph, position)
    habits = tables.habits(them, _needs_when_dealt(tables.graph, position, route))
    unseen = unseen_but(numbered(position.seen))
    laid = numbered(position.their_cards).tolist()
    starter_rank, starter_suit = divmod(int(numbered([position.starter])[0]), 4)
    size = tables.kept - len(laid)
    keep: Ints = np.arange(HOW_MANY[size])
    for held, card in enumerate(laid, size + 1):
        keep = JOINED[held, card // 4, keep]

    suits = [suit for suit in range(4) if all(card % 4 == suit for card in laid)]
    flushes = ways_to_flush(size, unseen, suits)
    as_flush = flushes * habits.keeps[1, keep]
    chance = as_flush + (ways_to_hold(size, unseen) - flushes) * habits.keeps[0, keep]

    count = tables.show[keep, starter_rank] + np.int64(4 * JACK + starter_suit in laid)
    flush_points = tables.kept + (suits == [starter_suit])
    flush = as_flush / np.maximum(chance, 1e-30)
    nobs = HELD[size][:, JACK] * unseen[JACK, starter_suit] / max(unseen[JACK].sum(), 1)
    # One chance stands for both: the one worth more, raised to keep their mean count right.
    extra = np.where(flush * flush_points > nobs, flush_points, 1)
    extra_chance = np.minimum((flush * flush_points + nobs) / extra, 1)

    holes = holes_of(position.variant, position.scores[::-1])
    stance = stances_by_count(board_for(tables, position), them, holes, size).stance[count]
    chance *= _likelihood(tables, route, position, stance, size)
    return Belief(
        node=node,
        size=size,
        chance=chance / chance.sum(),
        stance=stance,
        count=count,
        extra=extra,
        extra_chance=extra_chance,
        throws=habits.throws,
    )


def follow(graph: Graph, position: Position) -> tuple[int, list[tuple[int, int]]]:
    """The node at which I am to lay, and each (node, move) on the way there, passes included."""
    assert position.variant.seats == 2
    if not position.plays:
        return START, []
    me = role_of(position)
    lowest = min(card.rank for card in position.hand)
    turns = [(me if laid.mine else 1 - me, laid.card.rank) for laid in position.plays]
    node, route = START, []
    for role, rank in (*turns, (me, lowest)):
        while graph.turn[node] != role or rank > graph.fitting[node]:
            route.append((node, PASS))
            node = int(graph.child[node, PASS])
        route.append((node, rank - 1))
        node = int(graph.child[node, rank - 1])
    return route[-1][0], route[:-1]


def _needs_when_dealt(
    graph: Graph, position: Position, route: list[tuple[int, int]]
) -> tuple[int, int]:
    assert position.starter is not None
    needs = list(position.needs[::-1] if position.dealer else position.needs)
    needs[DEALER] += HEELS * (position.starter.rank - 1 == JACK)
    for node, move in route:
        needs[graph.turn[node]] += int(graph.points[node, move])
    return needs[PONE], needs[DEALER]


def _likelihood(
    tables: Tables, route: list[tuple[int, int]], position: Position, stance: Ints, size: int
) -> Floats:
    """[hand]: the chance of their moves so far, found by taking those back one by one."""
    graph = tables.graph
    need = position.variant.target - position.scores[1]
    hand: Ints = np.arange(HOW_MANY[size])
    chance = np.ones(len(hand))
    for node, move in reversed(route):
        if graph.turn[node] == role_of(position):
            continue
        need += int(graph.points[node, move])
        if move == PASS:
            chance *= hand >= BELOW[size, graph.fitting[node]]
            continue
        if graph.choice[node] != NONE:
            block = tables.policy.blocks[:, node][stance] + move * HOW_MANY[size]
            chance *= tables.policy.chances[block + hand] / CERTAIN
        if (winning := graph.points[node, :PASS] >= min(need, GAME_HOLE)).any():
            chance[HELD[size][hand][:, winning].any(axis=1)] *= _OVERLOOKED_WIN
        size += 1
        hand = JOINED[size, move, hand]
    return chance

"""Master's view of the play: each card that can be laid, searched to the end."""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import RANKS
from cribbage.engine.kernels.search import LEVELS, POINT, Search, search
from cribbage.engine.kernels.show import COUNTS, crib_odds, hand_points
from cribbage.engine.master.beliefs import Belief, believe, role_of
from cribbage.engine.master.unseen_cards import numbered, unseen_but
from cribbage.engine.position import Position
from cribbage.engine.tables import Tables, averaged
from cribbage.rules.cards import Card, in_order
from cribbage.rules.variants import GAME_HOLE

MOST_PEGS = 48
"""More than one player can peg in a deal."""


@dataclass(frozen=True, slots=True)
class PlayOption:
    card: Card
    win: float
    """The chance to win the game, from 0 to 1."""
    points: float
    """My mean pegs less my opponent's, from this card to the end of the play."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    @property
    def merit(self) -> float:
        return self.win + POINT * self.points


def rank_plays(tables: Tables, position: Position) -> tuple[PlayOption, ...]:
    belief = believe(tables, position)
    graph, plan = tables.graph, plan_search(tables, position, belief)
    results = {}
    for rank in {card.rank - 1 for card in position.playable}:
        node, pegs = int(graph.child[belief.node, rank]), int(graph.points[belief.node, rank])
        plan.hand[rank] -= 1
        win, points = search(graph, plan, node, 0, 0, pegs, 0, 1.0)
        plan.hand[rank] += 1
        results[rank + 1] = min(max(win, 0.0), 1.0), points
    options = [PlayOption(card, *results[card.rank]) for card in in_order(position.playable)]
    return tuple(sorted(options, key=lambda option: -option.merit))


def plan_search(tables: Tables, position: Position, belief: Belief) -> Search:
    stances = np.flatnonzero(np.bincount(belief.stance, weights=belief.chance))
    layers = np.empty((LEVELS, len(stances), len(belief.chance)))
    layers[0] = belief.chance * (belief.stance == stances[:, None])
    return Search(
        role=role_of(position),
        need=GAME_HOLE - position.scores[0],
        their_need=GAME_HOLE - position.scores[1],
        hand=np.bincount([card.rank - 1 for card in position.hand], minlength=RANKS),
        hidden=belief.size,
        belief=layers,
        stances=stances,
        policy=tables.policy,
        counts=belief.count.astype(np.uint8),
        extra=belief.extra.astype(np.uint8),
        extra_chance=belief.extra_chance,
        outlook=_outlook(tables, position),
    )


def _outlook(tables: Tables, position: Position) -> Floats:
    """[my pegs, their pegs and hand]: my chance, with my hand counted and the crib's odds."""
    assert position.starter is not None
    role, starter = role_of(position), int(numbered([position.starter])[0])
    unseen, crib = unseen_but(numbered(position.seen)), np.empty(COUNTS, dtype=np.float32)
    thrown = numbered(position.discards)
    crib_odds(tables.show, tables.throws[1 - role], unseen, thrown, starter, True, crib)
    mine, theirs = position.scores
    mine += hand_points(tables.show, numbered(position.kept), starter, False, True)
    rows = MOST_PEGS + COUNTS * position.dealer
    columns = MOST_PEGS + COUNTS * (1 if position.dealer else 2)
    window = tables.after_deal[role, mine : mine + rows, theirs : theirs + columns]
    return averaged(crib, window, mine=position.dealer)

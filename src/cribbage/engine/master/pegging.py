"""Master's view of the play: each card that can be laid, searched to the end."""

from dataclasses import dataclass, replace

import numpy as np

from cribbage.competition.match import WINS_ALONE
from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import RANKS
from cribbage.engine.kernels.search import LEVELS, POINT, Search, search
from cribbage.engine.kernels.show import COUNTS, crib_odds
from cribbage.engine.master.beliefs import Belief, believe, own_count, role_of
from cribbage.engine.master.board import Board, board_for, holes_of
from cribbage.engine.master.mixing import belief_for_mixing, rank_odds
from cribbage.engine.master.tempering import tempered
from cribbage.engine.master.unseen_cards import numbered, unseen_but
from cribbage.engine.position import Position
from cribbage.engine.tables import CRIB, Tables, averaged
from cribbage.rules.cards import Card, in_order
from cribbage.rules.variants import GAME_HOLE

MOST_PEGS = 48
"""More than one player can peg in a deal."""


@dataclass(frozen=True, slots=True)
class PlayOption:
    card: Card
    win: float
    """The chance to win the game, from 0 to 1, when skunks are not played for."""
    points: float
    """My mean pegs less my opponent's, from this card to the end of the play."""
    value: float
    """As `DiscardOption.value`."""
    odds: float = 0
    """How often master lays this rank, in a game for two."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    @property
    def merit(self) -> float:
        return self.value + POINT * self.points


def rank_plays(tables: Tables, position: Position) -> tuple[PlayOption, ...]:
    wins = values = search_each_rank(tables, position, believe(tables, position))
    if board_for(tables, position).has_skunks:
        plain = replace(position, stakes=WINS_ALONE)
        wins = search_each_rank(tables, plain, believe(tables, plain))
    odds, options = play_odds(tables, position), []
    for card in in_order(position.playable):
        (value, points), (win, _) = values[card.rank], wins[card.rank]
        win, value = tempered(win, value, position)
        options.append(PlayOption(card, win, points, value, odds[card.rank]))
    return tuple(sorted(options, key=lambda option: -option.merit))


def play_odds(tables: Tables, position: Position) -> dict[int, float]:
    """How often master lays each rank. An ace is 1."""
    if len(ranks := {card.rank for card in position.playable}) == 1:
        return dict.fromkeys(ranks, 1.0)
    belief = belief_for_mixing(tables, position)
    values = search_each_rank(tables, position, belief)
    merits = {rank: value + POINT * points for rank, (value, points) in values.items()}
    return rank_odds(tables, position, belief.node, merits)


def search_each_rank(
    tables: Tables, position: Position, belief: Belief
) -> dict[int, tuple[float, float]]:
    """Its value as the search finds it, and its net pegs."""
    board = board_for(tables, position)
    graph, plan = tables.graph, plan_search(board, position, belief)
    results = {}
    for rank in {card.rank - 1 for card in position.playable}:
        node, pegs = int(graph.child[belief.node, rank]), int(graph.points[belief.node, rank])
        plan.hand[rank] -= 1
        value, points = search(graph, plan, node, 0, 0, pegs, 0, 1.0)
        plan.hand[rank] += 1
        results[rank + 1] = board.clipped(value), points
    return results


def plan_search(board: Board, position: Position, belief: Belief) -> Search:
    tables, count = board.tables, own_count(board.tables, position)
    mine, theirs = holes_of(position.variant, position.scores)
    stances = np.flatnonzero(np.bincount(belief.stance, weights=belief.chance))
    layers = np.empty((LEVELS, len(stances), len(belief.chance)))
    layers[0] = belief.chance * (belief.stance == stances[:, None])
    return Search(
        role=role_of(position),
        need=GAME_HOLE - mine,
        their_need=GAME_HOLE - theirs,
        hand=np.bincount([card.rank - 1 for card in position.hand], minlength=RANKS),
        hidden=belief.size,
        belief=layers,
        stances=stances,
        policy=tables.policy.chances,
        blocks=tables.policy.blocks,
        counts=belief.count.astype(np.uint8),
        extra=belief.extra.astype(np.uint8),
        extra_chance=belief.extra_chance,
        outlook=_outlook(board, position, belief, count),
        bonus=board.bonus[theirs:],
        penalty=board.bonus[mine:],
        enough=GAME_HOLE - mine - count * (not position.dealer),
    )


def _outlook(board: Board, position: Position, belief: Belief, count: int) -> Floats:
    """[my pegs, their pegs and hand]: my value, with my hand counted and the crib's odds."""
    tables, role = board.tables, role_of(position)
    # On the analysis board the discards may be forgotten, and the crib is then an ordinary one.
    unseen, crib = unseen_but(numbered(position.seen)), tables.counts[CRIB].copy()
    if position.discards:
        assert position.starter is not None
        thrown, starter = numbered(position.discards), int(numbered([position.starter])[0])
        crib_odds(tables.crib_show, belief.throws, unseen, thrown, starter, True, crib)
    mine, theirs = holes_of(position.variant, position.scores)
    rows = MOST_PEGS + COUNTS * position.dealer
    columns = MOST_PEGS + COUNTS * (1 if position.dealer else 2)
    window = board.after_deal[role, mine + count : mine + count + rows, theirs : theirs + columns]
    outlook = averaged(crib, window, mine=position.dealer)
    if position.dealer and board.has_skunks:
        outlook[:, GAME_HOLE - theirs :] -= board.bonus[mine : mine + MOST_PEGS, None]
    return outlook

"""Master's view of a discard: every throw, over every starter."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from operator import itemgetter

import numpy as np

from cribbage.competition.match import WINS_ALONE
from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, RANKS, hand_number
from cribbage.engine.kernels.odds import HEELS, PEGS, Throwing, average_over, weigh_discard
from cribbage.engine.kernels.search import POINT
from cribbage.engine.kernels.show import COUNTS, hand_odds
from cribbage.engine.master.beliefs import role_of
from cribbage.engine.master.board import Board, board_for, holes_of
from cribbage.engine.master.tempering import tempered
from cribbage.engine.master.unseen_cards import (
    HELD,
    numbered,
    unseen_but,
    ways_to_flush,
    ways_to_hold,
)
from cribbage.engine.position import Position
from cribbage.engine.tables import Tables
from cribbage.rules.cards import Card, in_order
from cribbage.rules.variants import GAME_HOLE


@dataclass(frozen=True, slots=True)
class DiscardOption:
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    """What the kept cards count on average."""
    crib: float
    """What the crib counts on average, whoever's it is."""
    pegging: float
    """My mean pegs less my opponent's, without his heels."""
    points: float
    """The hand and the pegging, plus my crib or less theirs."""
    win: float
    """The chance to win the game, from 0 to 1, when skunks are not played for."""
    spread: tuple[tuple[int, int], ...]
    """Each count that the hand can make, lowest first, and how many starters make it."""
    value: float
    """`win`, with the skunks that count: 0.5, plus the mean stakes over twice those of a win."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.discard

    @property
    def merit(self) -> float:
        return self.value + POINT * self.points


def rank_discards(tables: Tables, position: Position) -> tuple[DiscardOption, ...]:
    wins = values = _weigh_each_throw(tables, position)
    if board_for(tables, position).has_skunks:
        wins = _weigh_each_throw(tables, replace(position, stakes=WINS_ALONE))
    options = []
    for plain, staked in zip(wins, values, strict=True):
        win, value = tempered(plain.win, staked.value, position)
        options.append(replace(plain, win=win, value=value))
    return tuple(sorted(options, key=lambda option: -option.merit))


def _weigh_each_throw(tables: Tables, position: Position) -> list[DiscardOption]:
    """Each has its value for its `win` too."""
    hand, board = in_order(position.hand), board_for(tables, position)
    numbers, role = numbered(hand), role_of(position)
    unseen = unseen_but(numbers)
    holes = holes_of(position.variant, position.scores)
    throwing = plan_throw(board, role, holes, unseen, suited=hand[0].suit is not None)
    options = []
    ranks, cuts = [card.rank - 1 for card in hand], int(unseen.sum())
    for split in _splits(len(hand)):
        starters = np.zeros(COUNTS, dtype=np.int64)
        value, crib = weigh_discard(throwing, numbers[split.kept], numbers[split.thrown], starters)
        value = board.clipped(value)
        spread = tuple([(count, n) for count, n in enumerate(starters.tolist()) if n])
        mean = sum([count * n for count, n in spread]) / cuts
        pegging = float(tables.net_pegs[role, hand_number(split.keep(ranks))])
        options.append(
            DiscardOption(
                discard=split.throw(hand),
                keep=split.keep(hand),
                hand=mean,
                crib=crib,
                pegging=pegging,
                points=mean + pegging + (crib if position.dealer else -crib),
                win=value,
                spread=spread,
                value=value,
            )
        )
    return options


def plan_throw(
    board: Board, role: int, holes: tuple[int, int], unseen: Ints, *, suited: bool
) -> Throwing:
    tables, (mine, theirs) = board.tables, holes
    needs = GAME_HOLE - holes[role], GAME_HOLE - holes[1 - role]
    habits = tables.habits(1 - role, needs)
    their_counts = _their_counts(tables, habits.keeps, unseen)
    return Throwing(
        role=role,
        need=GAME_HOLE - mine,
        their_need=GAME_HOLE - theirs,
        suited=suited,
        unseen=unseen,
        show=tables.show,
        crib_show=tables.crib_show,
        throws=habits.throws,
        pegs=tables.pegs[role],
        race=tables.race[role],
        last_holes=tables.last_holes,
        outlook=_outlook(board, role, holes, their_counts),
        their_counts=their_counts,
        has_skunks=board.has_skunks,
        bonus=board.bonus[theirs:],
        penalty=board.bonus[mine:],
        crib=np.empty(COUNTS, dtype=np.float32),
        window=np.empty(PEGS * PEGS, dtype=np.float32),
    )


class _Split:
    """One way to divide a hand, by the places of its cards. Made once, as each discard has many."""

    def __init__(self, size: int, thrown: tuple[int, ...]) -> None:
        kept = [place for place in range(size) if place not in thrown]
        self.kept, self.thrown = np.array(kept), np.array(thrown)
        self.keep, self.throw = itemgetter(*kept), itemgetter(*thrown)


@cache
def _splits(size: int) -> list[_Split]:
    return [_Split(size, thrown) for thrown in combinations(range(size), 2)]


def _their_counts(tables: Tables, keeps: Floats, unseen: Ints) -> Floats:
    """[starter rank, points]: the odds of the opponent's hand."""
    size = tables.kept
    flushes = ways_to_flush(size, unseen, range(4))
    ways = np.stack((ways_to_hold(size, unseen) - flushes, flushes))
    odds = np.zeros((RANKS, COUNTS), dtype=np.float32)
    hand_odds(tables.show, size, ways * keeps, HELD[size], unseen, odds)
    odds /= np.maximum(odds.sum(axis=1, keepdims=True), 1e-30)
    return odds


def _outlook(board: Board, role: int, holes: tuple[int, int], their_counts: Floats) -> Floats:
    """[starter rank, my points, theirs]: my value, with all but their hand counted."""
    # The crib falls on the dealer's side, and my hand on mine.
    rows = HEELS + PEGS + COUNTS * (1 + (role == DEALER))
    columns = HEELS + PEGS + COUNTS * (role != DEALER)
    (mine, theirs), values = holes, board.after_deal[role]
    window = values[mine : mine + rows, theirs : theirs + columns + COUNTS].copy()
    outlook = np.empty((RANKS, rows, columns), dtype=np.float32)
    for rank in range(RANKS):
        average_over(their_counts[rank], window, 0, 1, outlook[rank])
    return outlook

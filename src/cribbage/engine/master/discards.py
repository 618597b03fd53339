"""Master's view of a discard: all 15 throws, over every starter."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import KEPT, RANKS, hand_number
from cribbage.engine.kernels.odds import HEELS, PEGS, Throwing, average_over, weigh_discard
from cribbage.engine.kernels.search import POINT
from cribbage.engine.kernels.show import COUNTS, hand_odds
from cribbage.engine.master.beliefs import role_of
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
    """The chance to win the game, from 0 to 1."""
    spread: tuple[tuple[int, int], ...]
    """Each count that the hand can make, lowest first, and how many of the 46 starters make it."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.discard

    @property
    def merit(self) -> float:
        return self.win + POINT * self.points


def rank_discards(tables: Tables, position: Position) -> tuple[DiscardOption, ...]:
    hand = in_order(position.hand)
    numbers, role = numbered(hand), role_of(position)
    unseen = unseen_but(numbers)
    throwing = Throwing(
        role=role,
        need=GAME_HOLE - position.scores[0],
        their_need=GAME_HOLE - position.scores[1],
        suited=hand[0].suit is not None,
        unseen=unseen,
        show=tables.show,
        throws=tables.throws[1 - role],
        pegs=tables.pegs[role],
        race=tables.race[role],
        outlook=_outlook(tables, position, unseen),
        crib=np.empty(COUNTS, dtype=np.float32),
        window=np.empty(PEGS * PEGS, dtype=np.float32),
    )
    options = []
    for thrown in combinations(range(len(hand)), 2):
        kept = [i for i in range(len(hand)) if i not in thrown]
        starters = np.zeros(COUNTS, dtype=np.int64)
        win, crib = weigh_discard(throwing, numbers[kept], numbers[list(thrown)], starters)
        spread = tuple((count, n) for count, n in enumerate(starters.tolist()) if n)
        mean = sum(count * n for count, n in spread) / sum(n for _, n in spread)
        pegging = float(tables.net_pegs[role, hand_number(hand[i].rank - 1 for i in kept)])
        options.append(
            DiscardOption(
                discard=tuple(hand[i] for i in thrown),
                keep=tuple(hand[i] for i in kept),
                hand=mean,
                crib=crib,
                pegging=pegging,
                points=mean + pegging + (crib if position.dealer else -crib),
                win=min(max(win, 0.0), 1.0),
                spread=spread,
            )
        )
    return tuple(sorted(options, key=lambda option: -option.merit))


def _outlook(tables: Tables, position: Position, unseen: Ints) -> Floats:
    """[starter rank, my points, theirs]: my chance, with all but their hand counted."""
    role = role_of(position)
    flushes = ways_to_flush(KEPT, unseen, range(4))
    ways = np.stack((ways_to_hold(KEPT, unseen) - flushes, flushes))
    odds = np.zeros((RANKS, COUNTS), dtype=np.float32)
    hand_odds(tables.show, ways * tables.keeps[1 - role], HELD[KEPT], unseen, odds)
    odds /= np.maximum(odds.sum(axis=1, keepdims=True), 1e-30)

    # The crib falls on the dealer's side, and my hand on mine.
    rows = HEELS + PEGS + COUNTS * (1 + position.dealer)
    columns = HEELS + PEGS + COUNTS * (not position.dealer)
    mine, theirs = position.scores
    window = tables.after_deal[role, mine : mine + rows, theirs : theirs + columns + COUNTS].copy()
    outlook = np.empty((RANKS, rows, columns), dtype=np.float32)
    for rank in range(RANKS):
        average_over(odds[rank], window, 0, 1, outlook[rank])
    return outlook

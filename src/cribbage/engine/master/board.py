"""What each score is worth, in any game for two and for any stakes.

A plain loss is worth 0 and a plain win 1, so without stakes a value is the chance to win. A skunk
adds a bonus to the winner's value and takes it from the loser's.

Only the distance to go matters, so a game to 61 is the second half of one to 121. A `hole` is a
score moved up to that longer board.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.position import Position
from cribbage.engine.tables import CRIB, SKUNK_LINES, Tables, averaged
from cribbage.rules.variants import GAME_HOLE, Variant

HOLES = GAME_HOLE + 128
"""Tables of scores run well past the end of the board, so that nothing need be clipped."""


@dataclass(frozen=True, eq=False)
class Board:
    tables: Tables
    bonuses: tuple[float, float]
    """What a skunk adds to a win, and what a double skunk adds to that."""

    @property
    def has_skunks(self) -> bool:
        return any(self.bonuses)

    def clipped(self, value: float) -> float:
        """Rounding can take a sum of chances a little past the best or the worst result."""
        most = self.bonuses[0] + self.bonuses[1]
        return min(max(value, 0.0 - most), 1.0 + most)

    @cached_property
    def bonus(self) -> Floats:
        """[the loser's hole]"""
        bonus = np.zeros(HOLES, dtype=np.float32)
        for line, added in zip(SKUNK_LINES, self.bonuses, strict=True):
            bonus[:line] += added
        return bonus

    @cached_property
    def before_deal(self) -> Floats:
        """[the dealer's hole, pone's]: the dealer's value."""
        values = self.tables.dealer_wins.copy()
        for skunks, added in zip(self.tables.skunks, self.bonuses, strict=True):
            values += added * (skunks[DEALER] - skunks[PONE])
        return values

    @cached_property
    def after_deal(self) -> Floats:
        """[role, my hole, theirs]: my value once all is counted. Pone has counted first.

        Where pone goes out, the bonus is left out: it depends on the dealer's hole before the show.
        """
        pone = np.zeros((HOLES, HOLES), dtype=np.float32)
        pone[:GAME_HOLE, :GAME_HOLE] = self.before_deal
        pone[:, GAME_HOLE:] -= self.bonus[:, None]
        pone[GAME_HOLE:] = 1
        both = np.empty((2, HOLES, HOLES), dtype=np.float32)
        both[PONE], both[DEALER] = pone, 1 - pone.T
        return both

    @cached_property
    def before_show(self) -> Floats:
        """[role, my hole with my hand, theirs]: as `after_deal`, knowing no other count."""
        counts, values = self.tables.counts, []
        for role in (PONE, DEALER):
            with_hand = averaged(counts[1 - role], self.after_deal[role], mine=False)
            values.append(averaged(counts[CRIB], with_hand, mine=role == DEALER))
        size = HOLES - 2 * COUNTS
        return np.stack([table[:size, :size] for table in values])


def holes_of(variant: Variant, scores: tuple[int, ...]) -> tuple[int, int]:
    mine, theirs = scores
    start = GAME_HOLE - variant.target
    return start + mine, start + theirs


def board_for(tables: Tables, position: Position) -> Board:
    """Stakes no longer count once both players are past the skunk line."""
    at_risk = min(position.scores) < position.variant.skunk_line
    return _board(tables, position.variant, position.stakes if at_risk else WINS_ALONE)


def before_deal(
    tables: Tables,
    variant: Variant,
    scores: tuple[int, ...],
    *,
    dealer: bool,
    stakes: Stakes = WINS_ALONE,
) -> float:
    """My value before the cards are dealt, or once a score has reached the target."""
    board = _board(tables, variant, stakes)
    mine, theirs = holes_of(variant, scores)
    if max(mine, theirs) >= GAME_HOLE:
        return 1 + float(board.bonus[theirs]) if mine > theirs else 0 - float(board.bonus[mine])
    return float(board.before_deal[mine, theirs] if dealer else 1 - board.before_deal[theirs, mine])


def _board(tables: Tables, variant: Variant, stakes: Stakes) -> Board:
    win, skunk, double = stakes
    if variant.double_skunk_line is None:
        double = skunk
    return shared_board(tables, ((skunk - win) / (2 * win), (double - skunk) / (2 * win)))


shared_board = lru_cache(maxsize=16)(Board)
"""One for each set of bonuses, so that its tables are worked out once."""

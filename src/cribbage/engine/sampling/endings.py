"""How sampled deals end, and what each ending is worth."""

from functools import lru_cache

import numpy as np

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.sampled_endings import PEGS, STAKES, Board, play_out
from cribbage.engine.kernels.sampled_race import Race, outlook
from cribbage.engine.position import Chair, Position
from cribbage.engine.sampling.beliefs import history_of
from cribbage.engine.sampling.players import policy_around_me, shares
from cribbage.engine.sampling.tables import Tables
from cribbage.rules.variants import Variant


class Endings:
    """Plays out deals from one position."""

    def __init__(self, tables: Tables, position: Position) -> None:
        variant = position.variant
        self._policy, self._history = policy_around_me(tables, variant), history_of(position)
        self._race = _race(tables, variant, position.dealt_by + 1, position.stakes)
        self._board = Board(
            dealer=position.dealt_by,
            needs=np.array(position.needs, dtype=np.int64),
            show=tables.show,
            suited=position.hand[0].suit is not None,
            left=np.empty(variant.sides, dtype=np.int64),
            hands=np.empty(variant.seats, dtype=np.int64),
            holds=np.empty(variant.seats, dtype=np.int64),
        )

    def of(self, deals: Ints, rank: int = 0) -> Floats:
        """[deal, column], as `play_out` fills it."""
        endings = np.zeros((len(deals), PEGS + 2 * len(self._board.needs)))
        play_out(self._policy, self._race, self._board, self._history, rank, deals, endings)
        return endings


def value_of(means: Floats, position: Position) -> float:
    """As `DiscardOption.value`."""
    return float(0.5 + means[STAKES] / (2 * position.stakes[0]))


def net_pegs(means: Floats, position: Position) -> float:
    sides = position.variant.sides
    return float(means[PEGS : PEGS + sides] @ shares(sides))


def before_deal(tables: Tables, variant: Variant, scores: tuple[int, ...], dealer: Chair) -> float:
    needs = variant.target - np.array(scores, dtype=np.int64)
    return outlook(_race(tables, variant, dealer, WINS_ALONE), needs)[0]


@lru_cache(maxsize=16)
def _race(tables: Tables, variant: Variant, dealer: Chair, stakes: Stakes) -> Race:
    short = np.roll(tables.short, dealer, axis=0)
    before, after = short[..., :-1], short[..., 1:]
    lines = (variant.skunk_line, variant.double_skunk_line or 0)
    return Race(
        reaches=np.ascontiguousarray(before - after, dtype=np.float32),
        short=np.ascontiguousarray((before + after) / 2, dtype=np.float32),
        stakes=np.array(stakes, dtype=np.int64),
        margins=variant.target - np.array(lines, dtype=np.int64),
    )

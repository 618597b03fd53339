"""Whether a player is after pegs or out to deny them, as the board and their own hand dictate."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.master.board import Board
from cribbage.engine.tables import EVEN, STANCES
from cribbage.rules.variants import GAME_HOLE

_PEGS = np.arange(8)
_SWING = 2
"""What is usually at stake in the choice of a card."""
_PEGS_A_CARD = {4: {PONE: 0.5, DEALER: 0.8}, 3: {PONE: 0.35, DEALER: 0.5}}
"""By the size of a hand."""


class Stances(NamedTuple):
    """By what the player's hand counts."""

    stance: Ints
    a_peg: Floats
    """What one is worth to them, on the mean of a peg made and a peg denied."""


@lru_cache(maxsize=1024)
def stances_by_count(board: Board, role: int, holes: tuple[int, int], cards: int) -> Stances:
    """For a player who has these holes and cards to lay."""
    kept = board.tables.kept
    own, other = _pegging_odds(role, cards, kept), _pegging_odds(1 - role, cards, kept)
    reach = np.arange(len(_PEGS) + _SWING)
    mine, theirs = holes[0] + reach[:, None], holes[1] + reach
    counted = mine + np.arange(COUNTS)[:, None, None]
    wins = board.before_show[role][counted, theirs].astype(np.float64)
    if max(holes) + len(reach) > GAME_HOLE:
        out, beaten = mine >= GAME_HOLE, theirs >= GAME_HOLE
        wins = np.where(out, np.where(beaten, 0.5, 1), np.where(beaten, 0, wins))
    if board.has_skunks:
        wins += _skunks_before_the_dealer_counts(board, role, mine, theirs, counted)

    def mean(more: int, their_more: int) -> Floats:
        window = wins[:, more : more + len(_PEGS), their_more : their_more + len(_PEGS)]
        chance: Floats = (window * own[:, None] * other).sum(axis=(1, 2))
        return chance

    usual = mean(0, 0)
    gain, loss = np.abs(mean(_SWING, 0) - usual), np.abs(usual - mean(0, _SWING))
    pones_share = (gain if role == PONE else loss) / np.maximum(gain + loss, 1e-9)
    nearest = np.abs(pones_share[:, None] - STANCES).argmin(axis=1)
    return Stances(np.where(gain + loss > 1e-5, nearest, EVEN), (gain + loss) / (2 * _SWING))


def _skunks_before_the_dealer_counts(
    board: Board, role: int, mine: Ints, theirs: Ints, counted: Ints
) -> Floats:
    won = (counted if role == PONE else mine) >= GAME_HOLE
    shown = board.tables.counts[PONE] if role == DEALER else np.ones(1)
    lost = (theirs[:, None] + np.arange(len(shown)) >= GAME_HOLE) @ shown
    added: Floats = won * board.bonus[theirs] - lost * board.bonus[mine]
    return added


@cache
def _pegging_odds(role: int, cards: int, kept: int) -> Floats:
    """A rough guess at the pegs still to come. It only has to tell three stances apart."""
    mean = _PEGS_A_CARD[kept][role] * min(cards + 0.5, kept)
    odds = (mean / (1 + mean)) ** _PEGS
    chances: Floats = odds / odds.sum()
    return chances

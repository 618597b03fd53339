"""How two players who mind the score discard and peg at one score."""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Ints
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.kernels.search import POINT
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.master.board import Board
from cribbage.engine.master.discards import plan_throw
from cribbage.engine.master.stances import stances_by_count
from cribbage.engine.master.unseen_cards import HELD, unseen_but
from cribbage.engine.tables import CRIB
from cribbage.lab.fitting.habits import Deals, Dealt, discard
from cribbage.lab.kernels.selfplay import Worths, weigh_keeps
from cribbage.rules.variants import GAME_HOLE

_RICHER = 2
"""A second crib, with this many more points, shows what a point in it is worth."""


@dataclass(frozen=True)
class AtScore:
    board: Board
    needs: tuple[int, int]
    """[role]"""

    def discard(self, dealt: Dealt, ordinary: list[Worths]) -> Deals:
        return discard(dealt, [self._worths(role, ordinary[role]) for role in (PONE, DEALER)])

    def stances(self) -> Ints:
        """[role, what its hand counts]"""
        board, roles = self.board, (PONE, DEALER)
        each = [stances_by_count(board, r, self._holes(r), board.tables.kept) for r in roles]
        return np.stack([stances.stance for stances in each])

    def _holes(self, role: int) -> tuple[int, int]:
        return GAME_HOLE - self.needs[role], GAME_HOLE - self.needs[1 - role]

    def _worths(self, role: int, ordinary: Worths) -> Worths:
        """As master weighs them, on a scale that spreads them as widely as points would."""
        tables, nothing = self.board.tables, np.empty(0, dtype=np.int64)
        plan = plan_throw(self.board, role, self._holes(role), unseen_but(nothing), suited=True)
        usual, richer = np.zeros((2, *ordinary.keeps.shape))
        for values, more in ((usual, 0), (richer, _RICHER)):
            plan.crib[:] = np.roll(tables.counts[CRIB], more)
            weigh_keeps(plan, HELD[tables.kept], tables.kept, values)
        keeps = usual + POINT * ordinary.keeps
        cribs = (richer - usual) / _RICHER + POINT * ordinary.cribs
        scale = ordinary.keeps[0].std() / keeps[0].std()
        mean_crib = (tables.counts[CRIB] * np.arange(COUNTS)).sum()
        return Worths(scale * keeps, scale * cribs, ordinary.throws - mean_crib)

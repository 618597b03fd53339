"""What Quincy has learned from self-play. `cribbage fit` writes the file."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.graphs import STORED, graph_of, unfold
from cribbage.engine.kernels.graph import START, Graph, fill_policy
from cribbage.engine.kernels.hands import KEEPS, PONE
from cribbage.engine.kernels.odds import PEGS, average_over
from cribbage.engine.kernels.show import COUNTS
from cribbage.rules.variants import GAME_HOLE, USUAL, Variant

SHIPPED = {
    "six-card": Path(__file__).with_name("tables.npz"),
    "five-card": Path(__file__).with_name("tables-five-card.npz"),
}

STANCES = (0.125, 0.5, 0.875)
"""How much pone's pegs matter, as a share of both players'. Near the end, often only one's do."""
EVEN = 1
CRIB = 2

STRETCHES = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30])
"""The least that a player needs in each stretch of the board. Each pair has its own habits."""

# The large tables hold steps along these scales, which keeps the file small.
APPEALS = np.geomspace(1, 0.016, 9)
"""How readily a card is laid, beside its hand's favourite. Any card is, once in a while."""
HABITS = np.geomspace(1, 0.002, 24)
"""The chance that some cards are kept or thrown, once dealt."""
LEAN = 0.06
"""In points."""

SKUNK_LINES = (USUAL.skunk_line, USUAL.double_skunk_line or 0)


class Habits(NamedTuple):
    """How a strong player discards in one role, at one score."""

    keeps: Floats
    """[flush or not, keep]"""
    throws: Floats
    """[pair]"""


@dataclass(frozen=True, eq=False)
class Tables:
    folded: Graph
    show: Ints
    """[keep, starter rank]: its count without flush or nobs."""
    crib_show: Ints
    """The same for a crib, which has four cards even where a hand has three."""
    appeals: Ints
    """Laid out as a policy: how the opponent is taken to peg in the even stance, in APPEALS."""
    other_appeals: Ints
    """[stance, of the other two]: likewise, but for the folded graph, as they are less used."""
    leans: Ints
    """Laid out as a policy: what master adds to the search's figure when he chooses, in LEANs."""
    keeps: Ints
    """[pone's stretch, the dealer's, role, flush or not, keep], in HABITS."""
    throws: Ints
    """[pone's stretch, the dealer's, role, pair], in HABITS."""
    pegs: Ints
    """[role, stance, keep, my pegs * PEGS + theirs]: the root of how often the play ended so."""
    race: Ints
    """[role, stance, keep, my need - 1, theirs - 1]: as `Throwing.race`."""
    last_holes: Ints
    """[pone's need - 1, the dealer's, role, keep]: the chance that the dealer pegs out first.

    The last row serves every greater need of pone's.
    """
    counts: Floats
    """[pone's hand, the dealer's or the crib; points]: the odds in an ordinary deal."""
    dealer_wins: Floats
    """[dealer's score, pone's]: the chance before the cards are dealt, in a game to 121."""
    skunks: Floats
    """[line, role, dealer's score, pone's]: the chance to win with the other short of the line."""

    @cached_property
    def _unfolded(self) -> tuple[Graph, Ints]:
        return unfold(self.folded)

    @property
    def graph(self) -> Graph:
        return self._unfolded[0]

    @cached_property
    def kept(self) -> int:
        """The cards in a hand."""
        return int(self.folded.cards[START, PONE])

    @cached_property
    def policy(self) -> Ints:
        """[stance]: `appeals` as chances. See `Graph.choice`."""
        graph, origin = self._unfolded
        low, high = ((self.folded.choice[origin], steps) for steps in self.other_appeals)
        policies = np.empty((len(STANCES), len(self.appeals)), dtype=np.uint8)
        for stored, policy in zip((low, (graph.choice, self.appeals), high), policies, strict=True):
            policy_from(graph, *stored, policy)
        return policies

    @cached_property
    def net_pegs(self) -> Floats:
        """[role, keep]: my mean pegs less theirs."""
        times = self.pegs[:, EVEN].astype(np.float64) ** 2
        mine, theirs = np.divmod(np.arange(PEGS * PEGS), PEGS)
        mean: Floats = np.einsum("...i,i", times, mine - theirs) / times.sum(axis=-1)
        return mean

    def habits(self, role: int, needs: tuple[int, int] = (GAME_HOLE, GAME_HOLE)) -> Habits:
        """`needs[role]` is as the cards are dealt."""
        at = (stretch_of(needs[0]), stretch_of(needs[1]), role)
        return Habits(HABITS[self.keeps[at]], HABITS[self.throws[at]])

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self.folded, name) for name in STORED}
        arrays |= {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        # In these, like values lie along the first axes, so this order compresses better.
        arrays |= {name: np.asfortranarray(arrays[name]) for name in ("pegs", "keeps")}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Tables":
        with np.load(path) as stored:
            folded = graph_of(*(stored[name] for name in STORED))
            return cls(folded, *(np.ascontiguousarray(stored[f.name]) for f in fields(cls)[1:]))


def shipped(variant: Variant = USUAL) -> Tables:
    """Read when first asked for. The games for three and four are given the usual ones."""
    return _loaded(SHIPPED.get(variant.game, SHIPPED[USUAL.game]))


_loaded = cache(Tables.load)


def stretch_of(need: int) -> int:
    return int(STRETCHES.searchsorted(need, side="right")) - 1


def averaged(odds: Floats, table: Floats, *, mine: bool) -> Floats:
    """A table of [my score, theirs], taken back to before one side scores with these odds."""
    down, across = int(mine), int(not mine)
    rows, columns = table.shape
    mean = np.empty((rows - down * COUNTS, columns - across * COUNTS), dtype=np.float32)
    average_over(odds.astype(np.float32), np.ascontiguousarray(table), down, across, mean)
    return mean


def policy_from(graph: Graph, source: Ints, steps: Ints, policy: Ints) -> Ints:
    """Fills `policy`, as `fill_policy` does."""
    fill_policy(graph, source, steps, APPEALS, policy, np.empty((2, KEEPS)))
    return policy

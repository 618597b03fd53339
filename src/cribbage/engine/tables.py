"""What Quincy has learned from self-play. `cribbage fit` writes the file."""

import gzip
from dataclasses import dataclass, fields
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.graphs import STORED, graph_of, policy_size, unfold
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


class Policy(NamedTuple):
    """How the opponent is taken to peg."""

    chances: Ints
    """Out of CERTAIN."""
    blocks: Ints
    """[stance, node]: where its block of those starts. See `Graph.choice`."""


@dataclass(frozen=True, eq=False)
class Tables:
    folded: Graph
    show: Ints
    """[keep, starter rank]: its count without flush or nobs."""
    crib_show: Ints
    """The same for a crib, which has four cards even where a hand has three."""
    appeals: Ints
    """How the opponent is taken to peg, in APPEALS: a policy for each stance in turn, `packed`.

    All but the even stance's are for the folded graph, as they are less used.
    """
    leans: Ints
    """Laid out as a policy and `packed`: what master adds to the search's figure, in LEANs."""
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
    def policy(self) -> Policy:
        """`appeals` as chances."""
        (graph, origin), chances = self._unfolded, unpacked(self.appeals)
        start, blocks = 0, np.empty((len(STANCES), len(origin)), dtype=np.int32)
        for stance in range(len(STANCES)):
            laid_out = graph if stance == EVEN else self.folded
            choice = graph.choice if stance == EVEN else self.folded.choice[origin]
            blocks[stance] = start + np.maximum(choice, 0)
            to_chances(laid_out, chances[start:])
            start += policy_size(laid_out)
        return Policy(chances, blocks)

    @cached_property
    def _leans(self) -> tuple[Ints, Ints]:
        """The places of the few that are not 0, and those."""
        leans = unpacked(self.leans)
        places = np.flatnonzero(leans)
        return places, leans[places]

    def lean(self, place: int) -> float:
        """In points, for this place in a policy."""
        places, leans = self._leans
        first, last = places.searchsorted((place, place + 1))
        return LEAN * float(leans[first:last].sum())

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


def to_chances(graph: Graph, policy: Ints) -> Ints:
    """Turns steps along APPEALS into chances out of CERTAIN, in place."""
    fill_policy(graph, APPEALS, policy, np.empty((2, KEEPS)))
    return policy


def packed(table: Ints) -> Ints:
    """A large table stays compressed, so that a phone holds only what is made from it."""
    np.save(file := BytesIO(), table)
    return np.frombuffer(gzip.compress(file.getvalue(), mtime=0), dtype=np.uint8)


def unpacked(table: Ints) -> Ints:
    with gzip.open(BytesIO(table.tobytes())) as file:
        whole: Ints = np.load(file)
    return whole

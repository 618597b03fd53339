"""What Quincy has learned from self-play. `cribbage fit` writes the file."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import (
    NONE,
    START,
    Graph,
    fill_endings,
    fill_policy,
    round_policy,
)
from cribbage.engine.kernels.hands import HOW_MANY, KEEPS, PONE, RANKS
from cribbage.engine.kernels.odds import PEGS, average_over
from cribbage.engine.kernels.show import COUNTS
from cribbage.rules.variants import GAME_HOLE, USUAL, Variant

SHIPPED = {
    "six-card": Path(__file__).with_name("tables.npz"),
    "five-card": Path(__file__).with_name("tables-five-card.npz"),
}

STANCES = (0.12, 0.5, 0.88)
"""How much pone's pegs matter, as a share of both players'. Near the end, often only one's do."""
EVEN = 1
CRIB = 2

REGRETS = np.arange(64) ** 2 / 400
"""The points given up by a card, for each value in `Tables.regret`: finest near the best."""

SKUNK_LINES = (USUAL.skunk_line, USUAL.double_skunk_line or 0)

_PLAY = ("turn", "cards", "fitting", "child", "points", "choice", "ending")


@dataclass(frozen=True, eq=False)
class Tables:
    graph: Graph
    show: Ints
    """[keep, starter rank]: its count without flush or nobs."""
    crib_show: Ints
    """The same for a crib, which has four cards even where a hand has three."""
    regret: Ints
    """[stance], laid out as a policy: how much worse each card is than the best. See REGRETS."""
    keeps: Floats
    """[role, flush or not, keep]: the chance that such cards are kept, once dealt."""
    throws: Floats
    """[role, pair]: the chance that two such cards are thrown, once dealt."""
    pegs: Ints
    """[role, stance, keep, my pegs * PEGS + theirs]: how often the play ended so."""
    race: Ints
    """[role, stance, keep, my need - 1, theirs - 1]: as `Throwing.race`."""
    counts: Floats
    """[pone's hand, the dealer's or the crib; points]: the odds in an ordinary deal."""
    dealer_wins: Floats
    """[dealer's score, pone's]: the chance before the cards are dealt, in a game to 121."""
    skunks: Floats
    """[line, role, dealer's score, pone's]: the chance to win with the other short of the line."""

    @cached_property
    def kept(self) -> int:
        """The cards in a hand."""
        return int(self.graph.cards[START, PONE])

    @cached_property
    def policy(self) -> Ints:
        """[stance]: how the opponent is taken to peg. See `Graph.choice`."""
        rounded, grabs = np.zeros_like(self.regret), _most_pegs_now(self.graph)
        grabs *= GRABS
        for regret, out in zip(self.regret, rounded, strict=True):
            policy = policy_from(self.graph, regret, OPPONENT)
            policy *= 1 - GRABS
            policy += grabs
            round_policy(self.graph, policy, out, np.empty(KEEPS))
        return rounded

    @cached_property
    def net_pegs(self) -> Floats:
        """[role, keep]: my mean pegs less theirs."""
        return mean_net_pegs(self.pegs[:, EVEN])

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self.graph, name) for name in _PLAY}
        arrays |= {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Tables":
        with np.load(path) as stored:
            graph = with_endings(**{name: stored[name] for name in _PLAY})
            return cls(graph, **{field.name: stored[field.name] for field in fields(cls)[1:]})


def shipped(variant: Variant = USUAL) -> Tables:
    """Read when first asked for. The games for three and four are given the usual ones."""
    return _loaded(SHIPPED.get(variant.game, SHIPPED[USUAL.game]))


_loaded = cache(Tables.load)


def averaged(odds: Floats, table: Floats, *, mine: bool) -> Floats:
    """A table of [my score, theirs], taken back to before one side scores with these odds."""
    down, across = int(mine), int(not mine)
    rows, columns = table.shape
    mean = np.empty((rows - down * COUNTS, columns - across * COUNTS), dtype=np.float32)
    average_over(odds.astype(np.float32), np.ascontiguousarray(table), down, across, mean)
    return mean


def with_endings(**play: Ints) -> Graph:
    """The graph with these arrays. Its endings are large, and quick to work out."""
    rows = play["ending"].max() + 1
    graph = Graph(**play, endings=np.zeros((2, RANKS, rows, RANKS, 2), dtype=np.uint8))
    fill_endings(graph, GAME_HOLE)
    return graph


def appeal(tolerance: float, slips: float) -> Floats:
    """[regret]: how readily a card is laid by a player who cannot tell `tolerance` points apart."""
    return np.exp(-REGRETS / tolerance) + slips * np.exp(-REGRETS)


OPPONENT = appeal(0.17, 0.03)
"""About how far strong players stray from the tables, as they know more than a node does."""
GRABS = 0.12
"""How often the opponent is taken simply to peg what they can, as most people do."""


def policy_from(graph: Graph, regret: Ints, appeals: Floats) -> Floats:
    policy = np.zeros(len(regret), dtype=np.float32)
    fill_policy(graph, regret, appeals, policy, np.empty(KEEPS))
    return policy


def _most_pegs_now(graph: Graph) -> Floats:
    """The policy of a player who takes what is there, and looks no further."""
    nodes = np.flatnonzero(graph.choice != NONE)
    fits = np.arange(RANKS) < graph.fitting[nodes, None]
    rests = HOW_MANY[graph.cards[nodes, graph.turn[nodes]] - 1]
    pegs = np.repeat(graph.points[nodes, :RANKS][fits], np.repeat(rests, graph.fitting[nodes]))
    return policy_from(graph, pegs.astype(np.uint8), 30.0 ** np.arange(len(REGRETS)))


def mean_net_pegs(pegs: Ints) -> Floats:
    mine, theirs = np.divmod(np.arange(PEGS * PEGS), PEGS)
    mean: Floats = np.einsum("...i,i", pegs, mine - theirs) / pegs.sum(axis=-1)
    return mean

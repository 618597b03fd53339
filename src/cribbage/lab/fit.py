"""Fits all of Quincy's tables from the rules and a seed."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import TypeVar

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, KEPT, PONE
from cribbage.engine.tables import EVEN, STANCES, Tables, appeal, mean_net_pegs, policy_from
from cribbage.lab.graph import build_graph
from cribbage.lab.habits import (
    Counts,
    Deals,
    counts_of,
    deal_and_discard,
    keep_habits,
    throw_habits,
)
from cribbage.lab.outcomes import deal_odds, pegging_odds
from cribbage.lab.strategy import Strategy
from cribbage.rules.variants import USUAL, Variant

T = TypeVar("T")
R = TypeVar("R")

_SHARP = appeal(0.03, 0)
"""How closely master keeps to the best card."""
_SELF_PLAY = appeal(0.1, 0)
"""Two sharp policies would meet on too few lines to be typical of strong play."""


@dataclass(frozen=True, slots=True)
class Effort:
    rounds: int = 4
    """Each learns the discards, then the play with those discards."""
    sweeps: int = 6
    """Of the play, in each round and stance."""
    deals: int = 2_000_000
    trials: int = 24_000
    """Opposing hands that each keep is pegged against."""

    @property
    def steps(self) -> int:
        return 3 + self.rounds * (1 + len(STANCES) * (self.sweeps + 2))


def fit(
    seed: int, effort: Effort, workers: int, step_done: Callable[[], None], variant: Variant = USUAL
) -> Tables:
    """The result does not depend on `workers`: they share no dice, and no sum."""
    rng = np.random.default_rng(seed)
    graph, counts = build_graph(variant.kept, one_count=variant.one_count), counts_of(variant)
    strategies = [Strategy(graph, share) for share in STANCES]
    net_pegs: Floats = np.zeros((2, len(counts.show)))
    throws: Floats = np.ones((2, len(HANDS[2])), dtype=np.float32)
    step_done()

    def in_parallel(job: Callable[[T], R], items: Iterable[T]) -> list[R]:
        results = []
        for result in pool.map(job, items):
            results.append(result)
            step_done()
        return results

    with ThreadPoolExecutor(workers) as pool:
        for rounds_left in range(effort.rounds, 0, -1):
            deals, throws = _settle_discards(counts, net_pegs, throws, effort.deals // 16, rng)
            keeps = keep_habits(deals)
            step_done()
            either = keeps[:, 0] + keeps[:, 1] / 4 ** (variant.kept - 1)
            for _ in range(effort.sweeps):
                in_parallel(partial(Strategy.improve, keeps=either), strategies)
            regret = np.stack([strategy.regret() for strategy in strategies])
            trials = effort.trials if rounds_left == 1 else effort.trials // 4
            trial = _trial(graph, regret, deals, trials, rng)
            odds = in_parallel(trial, product((PONE, DEALER), range(len(STANCES))))
            pegs, race = (_by_role(table) for table in zip(*odds, strict=True))
            net_pegs = mean_net_pegs(pegs[:, EVEN])

    _, throws = _settle_discards(counts, net_pegs, throws, effort.deals // 16, rng)
    deals = deal_and_discard(counts, net_pegs, throws, effort.deals, rng)
    step_done()
    policies = np.stack([policy_from(graph, regret[EVEN], _SELF_PLAY)] * 2)
    shown, wins, skunks = deal_odds(graph, policies, counts, deals, rng)
    step_done()
    keeps, throws = keep_habits(deals), throw_habits(deals)
    return Tables(
        graph=graph,
        show=counts.show,
        crib_show=counts.crib_show,
        regret=regret,
        keeps=keeps,
        throws=throws,
        pegs=pegs,
        race=race,
        counts=shown,
        dealer_wins=wins,
        skunks=skunks,
    )


def _settle_discards(
    counts: Counts, net_pegs: Floats, throws: Floats, count: int, rng: np.random.Generator
) -> tuple[Deals, Floats]:
    """What one player throws changes what the other should, so each answers a few times over."""
    for share in (1, 0.5, 0.5):
        deals = deal_and_discard(counts, net_pegs, throws, count, rng)
        throws = throws + np.float32(share) * (throw_habits(deals) - throws)
    return deals, throws


def _trial(
    graph: Graph, regret: Ints, deals: Deals, trials: int, rng: np.random.Generator
) -> Callable[[tuple[int, int]], tuple[Ints, Ints]]:
    dice = rng.random((trials, 2 * KEPT), dtype=np.float32)
    theirs = policy_from(graph, regret[EVEN], _SELF_PLAY)

    def run(case: tuple[int, int]) -> tuple[Ints, Ints]:
        role, stance = case
        mine = policy_from(graph, regret[stance], _SHARP)
        both = np.stack((mine, theirs) if role == PONE else (theirs, mine))
        return pegging_odds(graph, both, role, deals.kept[1 - role, :trials], dice)

    return run


def _by_role(tables: tuple[Ints, ...]) -> Ints:
    return np.stack((tables[: len(STANCES)], tables[len(STANCES) :]))

"""Fits Quincy's tables for three or four players, from the rules and a seed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import JACK, KEEPS, KEPT, RANKS
from cribbage.engine.kernels.sampled_policy import INPUTS, UNITS
from cribbage.engine.master.unseen_cards import HELD
from cribbage.engine.sampling.players import Manner, net_outputs, policy_of, shares, throwing_of
from cribbage.engine.sampling.tables import STEP, Tables
from cribbage.lab.fitting.habits import counts_of
from cribbage.lab.kernels.sampled_selfplay import HALVES, Lesson, Tallies, self_play
from cribbage.rules.cards import DECK, SUITS
from cribbage.rules.variants import Variant

_BATCH = 2000
"""Deals between one look at the output weights and the next."""
_RATES = (0.012, 0.0003)
_TOLERANCES = (0.4, 0.08)
"""Each falls from the first round to the last."""
_MOST_GAIN = 80
_INPUTS_A_CARD = 12
_DOUBT = 2000
"""A keep's own pegs outweigh those of the keeps like it after this many deals."""


@dataclass(frozen=True, slots=True)
class Effort:
    rounds: int = 20
    deals: int = 300_000
    """In each round that teaches the network."""
    tallied: int = 5_000_000
    """Deals played by the finished network."""

    @property
    def steps(self) -> int:
        return self.rounds + 1


def fit(seed: int, effort: Effort, step_done: Callable[[], None], variant: Variant) -> Tables:
    rng = np.random.default_rng(seed)
    tables = _untaught(variant, rng)
    rates, tolerances = (np.geomspace(*ends, effort.rounds) for ends in (_RATES, _TOLERANCES))
    for rate, tolerance in zip(rates, tolerances, strict=True):
        tables = _learned(tables, _play(tables, effort.deals, rate, tolerance, rng))
        step_done()
    weights, outputs = (np.round(each / STEP) * STEP for each in (tables.weights, tables.outputs))
    tables = replace(tables, weights=weights, outputs=outputs)
    tables = _learned(tables, _play(tables, effort.tallied, 0, _TOLERANCES[-1], rng))
    step_done()
    return tables


def _untaught(variant: Variant, rng: np.random.Generator) -> Tables:
    seats, sides, show = variant.seats, variant.sides, counts_of(variant).show
    return Tables(
        show=show,
        weights=rng.normal(0.01, 0.05, (INPUTS, UNITS)).astype(np.float32),
        outputs=rng.normal(0, 0.3, (sides, UNITS)).astype(np.float32),
        pegs=np.zeros((seats, KEEPS, sides), dtype=np.float32),
        keeps=np.tile(_mean_hands(show).astype(np.float32), (seats, 1)),
        throws=np.full((seats, RANKS), 1 / RANKS),
        cribs=np.zeros((seats, RANKS)),
        gains=np.zeros((sides, HALVES + seats + 1, _MOST_GAIN)),
    )


def _play(
    tables: Tables, deals: int, rate: float, tolerance: float, rng: np.random.Generator
) -> Tallies:
    """With a rate above 0, the network in `tables` is changed."""
    seats, _, sides = tables.pegs.shape
    shapes = (tables.keeps, tables.pegs, tables.throws, tables.cribs, tables.gains)
    tallies = Tallies(*(np.zeros(each.shape, dtype=np.int64) for each in shapes))
    lesson = Lesson(
        hands=np.zeros(seats, dtype=np.int64),
        totals=np.zeros(sides, dtype=np.int64),
        movers=np.zeros(seats * KEPT, dtype=np.int64),
        inputs=np.zeros((seats * KEPT, _INPUTS_A_CARD), dtype=np.int64),
        points=np.zeros((seats * KEPT, 2), dtype=np.int64),
        targets=np.zeros((seats, sides)),
        units=np.zeros(UNITS, dtype=np.float32),
        slopes=np.zeros(UNITS, dtype=np.float32),
    )
    throwing, deck = throwing_of(tables, 0, tolerance), np.arange(len(DECK))
    for _ in range(0, deals, _BATCH):
        later = np.tile(net_outputs(tables), (seats, 1))
        policy = policy_of(tables.weights, later, [Manner(tolerance)] * seats)
        keys = rng.integers(2**32, size=_BATCH)
        self_play(
            throwing, policy, tables.outputs, tables.show, deck, keys, float(rate), lesson, tallies
        )
    return tallies


def _learned(tables: Tables, tallies: Tallies) -> Tables:
    seats, _, sides = tables.pegs.shape
    pegs = np.stack([_mean_pegs(*each) for each in zip(tallies.pegs, tallies.kept, strict=True)])
    net = np.stack([pegs[seat] @ np.roll(shares(sides), seat) for seat in range(seats)])
    return replace(
        tables,
        pegs=pegs.astype(np.float32),
        keeps=(_mean_hands(tables.show) + net).astype(np.float32),
        throws=tallies.thrown / tallies.thrown.sum(axis=1, keepdims=True),
        cribs=tallies.cribs / np.maximum(tallies.thrown, 1),
        gains=tallies.gains / tallies.gains.sum(axis=2, keepdims=True),
    )


def _mean_hands(show: Ints) -> Floats:
    starters = len(SUITS) - HELD[KEPT]
    nobs = HELD[KEPT][:, JACK] / len(SUITS)
    means: Floats = (show * starters).sum(axis=1) / starters.sum(axis=1) + nobs
    return means


def _mean_pegs(totals: Ints, times: Ints) -> Floats:
    """[keep, side]. One that is seldom kept is judged mostly by the pairs of ranks in it."""
    low, high = np.triu_indices(RANKS)
    pairs = (HELD[KEPT][:, low] * (HELD[KEPT][:, high] - (low == high))).astype(float)
    normal = np.einsum("ki,k,kj", pairs, times, pairs, optimize=True) + np.eye(len(low))
    alike = pairs @ np.linalg.solve(normal, pairs.T @ totals)
    means: Floats = (totals + _DOUBT * alike) / (times + _DOUBT)[:, None]
    return means

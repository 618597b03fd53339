"""How the players in a sampled deal are taken to throw and to peg."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import KEPT
from cribbage.engine.kernels.sampled_deals import DEALT, Throwing
from cribbage.engine.kernels.sampled_policy import Policy
from cribbage.engine.position import ME, Chair
from cribbage.engine.sampling.tables import Tables
from cribbage.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Manner:
    tolerance: float
    """About how many points they give up without noticing."""
    eagerness: float = 1
    """What they make of a point now, beside one later."""


MASTER = Manner(0.01)
OTHERS = Manner(0.2, eagerness=1.25)
"""Most people are a little too keen to peg what they can."""
_THROWING_TOLERANCE = 0.25


def shares(sides: int) -> Floats:
    """[side from a player's own]: what its points are ordinarily worth to them."""
    return np.array([1] + [-1 / (sides - 1)] * (sides - 1))


def policy_of(tables: Tables, manners: Sequence[Manner]) -> Policy:
    later = shares(len(tables.outputs)) @ tables.outputs
    return Policy(
        weights=tables.weights,
        later=np.tile(later.astype(np.float32), (len(manners), 1)),
        now=np.array([manner.eagerness for manner in manners], dtype=np.float64),
        tolerance=np.array([manner.tolerance for manner in manners]),
        appeals=np.empty(KEPT),
    )


def policy_around_me(tables: Tables, variant: Variant) -> Policy:
    return policy_of(tables, [MASTER if chair == ME else OTHERS for chair in range(variant.seats)])


def throwing_of(tables: Tables, dealer: Chair, tolerance: float = _THROWING_TOLERANCE) -> Throwing:
    seats, sides = len(tables.keeps), len(tables.outputs)
    from_dealer = (np.arange(seats) - dealer) % seats
    crib_shares = shares(sides)[-from_dealer % sides, None]
    cribs = tables.cribs[from_dealer] * crib_shares
    return Throwing(tables.keeps[from_dealer], cribs, tolerance, np.empty(DEALT))

"""How the players in a sampled deal are taken to throw and to peg."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cribbage.engine.compiler.jit import Floats
from cribbage.engine.kernels.hands import KEPT
from cribbage.engine.kernels.sampled_deals import DEALT, Throwing
from cribbage.engine.kernels.sampled_policy import Policy
from cribbage.engine.position import Chair
from cribbage.engine.sampling import plain_player
from cribbage.engine.sampling.tables import STEP, Tables
from cribbage.rules.variants import Variant


@dataclass(frozen=True, slots=True)
class Manner:
    tolerance: float
    """About how many points they give up without noticing."""
    plainness: float = 0
    """How far they look only at the next reply, from 0 to 1."""


MASTER = Manner(0.01)
PARTNER = Manner(0.1, plainness=0.25)
OPPONENT = Manner(0.08, plainness=0.75)
_REPLY = 2
"""What a plain player makes of the reply with one unseen card, as the next player holds several."""
_THROWING_TOLERANCE = 0.25


def shares(sides: int) -> Floats:
    """[side from a player's own]: what its points are ordinarily worth to them."""
    return np.array([1] + [-1 / (sides - 1)] * (sides - 1))


def net_outputs(tables: Tables) -> Floats:
    """[unit]: what the pegs that it foretells are ordinarily worth."""
    return shares(len(tables.outputs)) @ tables.outputs


def policy_of(weights: Floats, later: Floats, manners: Sequence[Manner]) -> Policy:
    return Policy(
        weights=weights,
        later=later.astype(np.float32),
        tolerance=np.array([manner.tolerance for manner in manners]),
        appeals=np.empty(KEPT),
    )


def policy_around_me(tables: Tables, variant: Variant) -> Policy:
    others = range(1, variant.seats)
    manners = [MASTER, *(OPPONENT if variant.side_of(chair) else PARTNER for chair in others)]
    plain = np.array([[manner.plainness] for manner in manners])
    skilled = np.round((1 - plain) * net_outputs(tables) / STEP) * STEP
    wary = np.tile(plain * _REPLY * shares(variant.sides)[1], plain_player.UNITS)
    return policy_of(_with_plain_units(tables), np.hstack((skilled, wary)), manners)


@lru_cache(maxsize=2)
def _with_plain_units(tables: Tables) -> Floats:
    return np.hstack((tables.weights, plain_player.weights()))


def throwing_of(tables: Tables, dealer: Chair, tolerance: float = _THROWING_TOLERANCE) -> Throwing:
    seats, sides = len(tables.keeps), len(tables.outputs)
    from_dealer = (np.arange(seats) - dealer) % seats
    crib_shares = shares(sides)[-from_dealer % sides, None]
    cribs = tables.cribs[from_dealer] * crib_shares
    return Throwing(tables.keeps[from_dealer], cribs, tolerance, np.empty(DEALT))

"""Solves a deal in which the dealer is a few pegs from home: can pone stop him, with each keep?"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import CERTAIN
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.lab.solving.goals import A_WIN
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.solver import Solver


def solve(
    play: Play, start: Floats, rounds: int, keeps_for: Callable[[Ints], Floats]
) -> tuple[Ints, Floats]:
    """One score of `Tables.last_holes`, and the policy that gives it. The goal is pegging out.

    `keeps_for` gives the keeps that such a table leads to. For the second half of the rounds, half
    of the players take those up. If all did, each set of keeps would only beat the one before.
    """
    solver = Solver(play, start)
    outs, _ = _improved(solver, rounds)
    solver.play = replace(play, keeps=(play.keeps + keeps_for(outs)) / 2)
    return _improved(solver, rounds)


def _improved(solver: Solver, rounds: int) -> tuple[Ints, Floats]:
    policy = solver.play.policy_from(solver.improved(rounds))
    stopped = np.abs([solver.play.worth(role, policy) for role in (PONE, DEALER)]) / A_WIN
    return np.rint(CERTAIN * (1 - stopped).clip(0, 1)).astype(np.uint8), policy

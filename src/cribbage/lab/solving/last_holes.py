"""Solves a deal in which both players are a few pegs from home: who pegs out, with each keep."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import CERTAIN
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.lab.solving.goals import A_WIN, for_the_game
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.solver import Solver


def solve(
    play: Play, start: Floats, chances: Floats, rounds: int, keeps_for: Callable[[Ints], Floats]
) -> tuple[Ints, Floats]:
    """One score of `Tables.last_holes`, and the policy that gives it.

    `chances` are as `for_the_game` takes them. `keeps_for` gives the keeps that such a table leads
    to, which the second half of the rounds are played with.
    """
    graph = play.tree.graph
    pone_out, dealer_in = (for_the_game(graph, np.full_like(chances, n)) for n in (0, 1))
    solver = Solver(replace(play, goal=for_the_game(graph, chances)), start)
    for half in range(2):
        play = solver.play
        policy, outs = (
            play.policy_from(solver.improved(rounds)),
            np.zeros((2, play.keeps.shape[1], 2)),
        )
        for role in (PONE, DEALER):
            met = A_WIN * play.met(role, policy).keeps
            first, survives = (
                np.abs(replace(play, goal=goal).sweep(role, policy, (1, 1)).keeps) / met
                for goal in (pone_out, dealer_in)
            )
            outs[role] = np.stack((first, 1 - survives), axis=1)
        table = np.rint(CERTAIN * outs.clip(0, 1)).astype(np.uint8)
        if not half:
            solver.play = replace(play, keeps=keeps_for(table))
    return table, policy

"""Learns how a deal goes when both players are far from home."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, HANDS, PONE
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.tables import EVEN, HABITS, STANCES, STRETCHES, Tables, packed
from cribbage.lab.fitting.habits import (
    Deals,
    discard,
    in_points,
    keeps_of,
    steps_for,
    throw_habits,
    with_flushes,
)
from cribbage.lab.fitting.outcomes import Outcomes, chances, deal_odds, pegging_odds
from cribbage.lab.fitting.setting import Setting
from cribbage.lab.kernels.selfplay import Worths
from cribbage.lab.solving.goals import A_POINT, for_pegs
from cribbage.lab.solving.opponents import by_the_book
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.solver import Solver
from cribbage.lab.solving.stances import Solved, leans, solve_even, solve_other
from cribbage.rules.variants import GAME_HOLE

_ROLES = (PONE, DEALER)


@dataclass(frozen=True)
class Ordinary:
    worths: list[Worths]
    """[role]"""
    solved: list[Solved]
    """[stance]"""
    outcomes: Outcomes
    tables: Tables
    """Those of players who discard and peg alike at every score."""


def learn(setting: Setting) -> Ordinary:
    graph, counts = setting.tree.graph, setting.counts
    policy, worths = _settle_discards(setting)
    deals = discard(setting.many, worths)
    keeps, throws = steps_for(deals)
    # For the keeps as they are stored, as those are what the search will expect.
    play = Play(setting.tree, for_pegs(graph, STANCES[EVEN]), with_flushes(HABITS[keeps]))

    def solve(share: float) -> Solved:
        goal = for_pegs(graph, share)
        return solve_other(replace(play, goal=goal), policy, setting.rounds(1 / 4))

    low, high = setting.each(solve, STANCES[::2])
    even = solve_even(play, policy, setting.rounds(1), setting.each)
    pegs, race = _pegging_odds(setting, [low, even, high], deals)
    alike, far = np.zeros((len(_ROLES), COUNTS), dtype=np.int64), (GAME_HOLE, GAME_HOLE)
    outcomes = deal_odds(graph, even.own[None], alike, far, counts, deals, setting.dice)
    wins, skunks = chances(lambda _: outcomes)
    keeps, throws = (
        np.tile(steps, (len(STRETCHES), len(STRETCHES)) + (1,) * steps.ndim)
        for steps in (keeps, throws)
    )
    tables = Tables(
        folded=setting.tree.folded.graph,
        show=counts.show,
        crib_show=counts.crib_show,
        appeals=packed(np.concatenate((low.appeals, even.appeals, high.appeals))),
        leans=packed(leans(play, even)),
        keeps=keeps,
        throws=throws,
        pegs=pegs,
        race=race,
        last_holes=np.zeros((0, 0, len(_ROLES), len(counts.show)), dtype=np.uint8),
        counts=outcomes.counts,
        dealer_wins=wins,
        skunks=skunks,
    )
    return Ordinary(worths, [low, even, high], outcomes, tables)


def _settle_discards(setting: Setting) -> tuple[Floats, list[Worths]]:
    """A sound policy for the play, and what each discard is worth, as each changes the other."""
    tree, counts = setting.tree, setting.counts
    goal, policy = for_pegs(tree.graph, STANCES[EVEN]), tree.loosely(by_the_book(tree), 0.2)
    net_pegs, throws = np.zeros((2, len(counts.show))), np.ones((2, len(HANDS[2])))
    for _ in range(setting.effort.discards):
        for share in (1, 0.5, 0.5):  # What one player throws changes what the other should.
            worths = in_points(counts, net_pegs, throws)
            throws += share * (throw_habits(discard(setting.few, worths)) - throws)
        play = Play(tree, goal, keeps_of(discard(setting.few, worths)))
        policy = play.policy_from(Solver(play, policy).improved(setting.rounds(1 / 9)))
        net_pegs = np.stack([play.worth(role, policy) / A_POINT for role in _ROLES])
        setting.step_done()
    return policy, in_points(counts, net_pegs, throws)


def _pegging_odds(setting: Setting, solved: list[Solved], deals: Deals) -> list[Ints]:
    """`Tables.pegs` and `Tables.race`."""

    def trial(case: tuple[int, int]) -> tuple[Ints, Ints]:
        role, stance = case
        mine, theirs = solved[stance].own, solved[EVEN].own
        both = (mine, theirs) if role == PONE else (theirs, mine)
        hands = deals.kept[1 - role, : setting.effort.trials]
        return pegging_odds(setting.tree.graph, both, role, hands, setting.dice)

    odds = zip(*setting.each(trial, product(_ROLES, range(len(STANCES)))), strict=True)
    return [np.stack(np.split(np.stack(table), len(_ROLES))) for table in odds]

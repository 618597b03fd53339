"""Learns how a deal goes near the end of the board, where both players mind the score."""

from dataclasses import replace
from itertools import product
from typing import TypeAlias

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.master.board import Board
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.tables import EVEN, HABITS, STRETCHES, Tables
from cribbage.lab.fitting.at_score import AtScore
from cribbage.lab.fitting.habits import keeps_of, steps_for, steps_of
from cribbage.lab.fitting.ordinary import Ordinary
from cribbage.lab.fitting.outcomes import Outcomes, chances, deal_odds
from cribbage.lab.fitting.setting import Setting
from cribbage.lab.solving import last_holes
from cribbage.lab.solving.goals import for_pegging_out, nearer
from cribbage.lab.solving.play import Play

_Pair: TypeAlias = tuple[int, int]
"""Pone's, and the dealer's."""

_FAR = 8
"""A pone who is too far to peg out is taken to discard as if for this need."""


def learn(setting: Setting, ordinary: Ordinary) -> Tables:
    """The stretches come twice, so that each player answers the other's habits there."""
    first = _stretches(setting, ordinary, ordinary.tables, {})
    second = _stretches(setting, ordinary, *_last_holes(setting, ordinary, first))
    return replace(
        second,
        keeps=_half_and_half(first.keeps, second.keeps),
        throws=_half_and_half(first.throws, second.throws),
        dealer_wins=rising(second.dealer_wins),
    )


def _half_and_half(habits: Ints, others: Ints) -> Ints:
    """Not every opponent thinks as far as master does."""
    return steps_of((HABITS[habits] + HABITS[others]) / 2, HABITS)


def rising(wins: Floats) -> Floats:
    """A peg never hurts, though the step from one stretch's habits to the next may say so."""
    above = np.maximum.accumulate(np.maximum.accumulate(wins[:, ::-1], axis=1), axis=0)[:, ::-1]
    below = np.minimum.accumulate(np.minimum.accumulate(wins[::-1], axis=0), axis=1)[::-1]
    mean: Floats = (above + below) / 2
    return mean


def _last_holes(
    setting: Setting, ordinary: Ordinary, tables: Tables
) -> tuple[Tables, dict[_Pair, Floats]]:
    """Also gives the policy for each score at which both may peg out."""
    pones, dealers = setting.effort.last_holes
    shape, graph = (pones + 1, dealers, *tables.last_holes.shape[2:]), setting.tree.graph
    racing, defending = setting.each(
        lambda need: for_pegging_out(graph, (need, dealers)), (pones, MOST_PEGS)
    )

    def solve(needs: _Pair) -> tuple[Ints, Floats]:
        def keeps_by(tables: Tables) -> Floats:
            return keeps_of(AtScore(_board(tables), needs).discard(setting.few, ordinary.worths))

        is_far = needs[PONE] > pones
        goal = nearer(defending, (MOST_PEGS, needs[DEALER])) if is_far else nearer(racing, needs)
        outs, policy = last_holes.solve(
            Play(setting.tree, goal, keeps_by(tables)),
            ordinary.solved[0 if is_far else EVEN].theirs,
            setting.rounds(1 / 9),
            lambda outs: keeps_by(replace(tables, last_holes=np.broadcast_to(outs, shape).copy())),
        )
        return outs, policy.astype(np.float16)

    scores = list(product((*range(1, pones + 1), _FAR), range(1, dealers + 1)))
    outs, policies = zip(*setting.each(solve, scores), strict=True)
    by_needs = dict(zip(scores[:-dealers], policies, strict=False))
    return replace(tables, last_holes=np.stack(outs).reshape(shape)), by_needs


def _stretches(
    setting: Setting, ordinary: Ordinary, tables: Tables, by_needs: dict[_Pair, Floats]
) -> Tables:
    """With the habits of each stretch of the board, and the chances that they lead to."""
    board, by_stance = _board(tables), np.stack([stance.own for stance in ordinary.solved])
    keeps, throws = tables.keeps.copy(), tables.throws.copy()

    def play_at(at: _Pair) -> Outcomes:
        if min(at) >= setting.effort.stretches:
            return ordinary.outcomes
        score = AtScore(board, (_typical_need(at[PONE]), _typical_need(at[DEALER])))
        deals = score.discard(setting.few, ordinary.worths)
        keeps[at], throws[at] = steps_for(deals)
        policies, stances = by_stance, score.stances()
        if score.needs in by_needs:
            policies, stances = by_needs[score.needs][None].astype(np.float32), 0 * stances
        graph, counts = setting.tree.graph, setting.counts
        return deal_odds(graph, policies, stances, score.needs, counts, deals, setting.dice)

    each = range(len(STRETCHES))
    pairs = [(pone, dealer) for pone in each for dealer in each]
    outcomes = dict(zip(pairs, setting.each(play_at, pairs), strict=True))
    wins, skunks = chances(outcomes.__getitem__)
    return replace(tables, keeps=keeps, throws=throws, dealer_wins=wins, skunks=skunks)


def _typical_need(stretch: int) -> int:
    least, *beyond = STRETCHES[stretch:].tolist()
    return int((least + beyond[0] - 1) // 2 if beyond else least + least // 5)


def _board(tables: Tables) -> Board:
    return Board(tables, (0, 0))

"""Self-play for three or four, which teaches the network and tallies how deals go.

Chair 0 deals.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.hands import JACK, KEPT, number_of
from cribbage.engine.kernels.odds import HEELS
from cribbage.engine.kernels.sampled_deals import DEALT, FAR, STARTER, Throwing, deal_and_throw
from cribbage.engine.kernels.sampled_play import empty_pile, lay, packed, pegs_for, rank_at
from cribbage.engine.kernels.sampled_policy import (
    Policy,
    dice,
    drawn,
    inputs_of,
    others_of,
    unit_of,
    weigh_cards,
)
from cribbage.engine.kernels.show import hand_points

HALVES = 2
"""The play is two steps of the race, and then each count is one."""

_TRUST = 0.6
"""The share of a target that is the network's own next estimate: 1 - lambda in TD(lambda)."""
_OUTPUT_RATE = 0.02
"""Every card changes the output weights, so they move slowly beside the rest."""
_ZERO = np.float32(0)


class Tallies(NamedTuple):
    kept: Ints
    """[chair, keep]: how often."""
    pegs: Ints
    """[chair, keep, side]: in all."""
    thrown: Ints
    """[chair, rank]: how often."""
    cribs: Ints
    """[chair, rank]: in all."""
    gains: Ints
    """[side, step, points]: how often they had so many by the end of that step."""


class Lesson(NamedTuple):
    """Room to work in: one deal's cards, in the order laid."""

    hands: Ints
    totals: Ints
    """[side]"""
    movers: Ints
    inputs: Ints
    points: Ints
    """[card, (without any go, with it)]"""
    targets: Floats
    """[chair, side]: the pegs to come after the card in question, as that player expects them."""
    units: Floats
    slopes: Floats


@kernel
def self_play(
    throwing: Throwing,
    policy: Policy,
    outputs: Floats,
    show: Ints,
    deal: Ints,
    keys: Ints,
    rate: float,
    lesson: Lesson,
    tallies: Tallies,
) -> None:
    """One deal for each key. `outputs[side, unit]` counts sides from the player's own."""
    hands, totals, sides = lesson.hands, lesson.totals, len(outputs)
    cards = KEPT * len(hands)
    for key in keys:
        cut = wide(dice(key + 2 * STARTER) * len(deal))
        deal[STARTER], deal[cut] = deal[cut], deal[STARTER]
        deal_and_throw(throwing, deal, wide(0), key)
        for chair in range(len(hands)):
            hands[chair] = packed(deal[chair * DEALT : chair * DEALT + KEPT])
        heels = HEELS * (deal[STARTER] // 4 == JACK)
        for side in range(sides):
            totals[side] = heels * (side == 0)
        pile = empty_pile(0, 1)
        for n in range(cards):
            mover, hand = pile.turn, hands[pile.turn]
            weigh_cards(policy, hands, pile, wide(FAR))
            rank = rank_at(hand, drawn(policy.appeals, dice(key + 3 * STARTER + n)))
            if rate:
                for i, row in enumerate(inputs_of(pile, hand, rank, others_of(hands, pile))):
                    lesson.inputs[n, i] = row
                lesson.movers[n], lesson.points[n, 0] = mover, pegs_for(pile, rank)
            pile, lesson.points[n, 1] = lay(hands, pile, rank)
            totals[mover % sides] += lesson.points[n, 1]
            if HALVES * (n + 1) == cards:
                _tally_step(tallies, totals, wide(0))
        _tally_step(tallies, totals, wide(1))
        _tally_show(tallies, show, deal, totals, heels)
        if rate:
            _learn(policy.weights, outputs, lesson, rate)


@kernel
def _tally_step(tallies: Tallies, totals: Ints, step: int) -> None:
    for side in range(len(totals)):
        tallies.gains[side, step, min(totals[side], tallies.gains.shape[2] - 1)] += 1


@kernel
def _tally_show(tallies: Tallies, show: Ints, deal: Ints, totals: Ints, heels: int) -> None:
    seats, starter = len(tallies.kept), deal[STARTER]
    crib = hand_points(show, deal[KEPT:STARTER:DEALT], starter, True, True)
    for chair in range(seats):
        keep = number_of(deal[chair * DEALT : chair * DEALT + KEPT])
        tallies.kept[chair, keep] += 1
        for side in range(len(totals)):
            tallies.pegs[chair, keep, side] += totals[side] - heels * (side == 0)
        tallies.thrown[chair, deal[chair * DEALT + KEPT] // 4] += 1
        tallies.cribs[chair, deal[chair * DEALT + KEPT] // 4] += crib
    for step in range(seats):
        chair = (step + 1) % seats
        kept = deal[chair * DEALT : chair * DEALT + KEPT]
        totals[chair % len(totals)] += hand_points(show, kept, starter, False, True)
        _tally_step(tallies, totals, HALVES + step)
    totals[0] += crib
    _tally_step(tallies, totals, HALVES + seats)


@kernel
def _learn(weights: Floats, outputs: Floats, lesson: Lesson, rate: float) -> None:
    """From the last card back, move each estimate toward what followed it."""
    targets, units, slopes, sides = lesson.targets, lesson.units, lesson.slopes, len(outputs)
    for chair in range(len(targets)):
        for side in range(sides):
            targets[chair, side] = 0
    for n in range(len(lesson.movers) - 1, -1, -1):
        mover = lesson.movers[n]
        for chair in range(len(targets)):
            targets[chair, mover % sides] += lesson.points[n, 1]
        targets[mover, mover % sides] -= lesson.points[n, 0]
        rows = _twelve(lesson.inputs[n])
        for unit in range(len(units)):
            units[unit], slopes[unit] = unit_of(weights, rows, unit), 0
        for side in range(sides):
            estimate, whose, output = _ZERO, (mover + side) % sides, outputs[side]
            for unit in range(len(units)):
                estimate += units[unit] * output[unit]
            error = targets[mover, whose] - estimate
            targets[mover, whose] -= _TRUST * error
            _add(slopes, output, rate * error)
            _add(output, units, _OUTPUT_RATE * rate * error)
        targets[mover, mover % sides] += lesson.points[n, 0]
        for unit in range(len(units)):
            slopes[unit] = slopes[unit] if units[unit] > 0 else _ZERO
        for row in rows:
            _add(weights[row], slopes, 1.0)


@kernel
def _twelve(rows: Ints) -> tuple[int, ...]:
    """Held in a tuple, the rows are known not to change as weights are written."""
    a, b, c, d, e, f, g, h, i, j, k, m = rows
    return a, b, c, d, e, f, g, h, i, j, k, m


@kernel
def _add(totals: Floats, amounts: Floats, times: float) -> None:
    for unit in range(len(totals)):
        totals[unit] += np.float32(times) * amounts[unit]

"""Learns how deals turn out: the pegs that each hand makes, and who wins from each score."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, KEPT, PONE
from cribbage.engine.kernels.odds import FIRST, PEGS, RACE
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.master.unseen_cards import numbered
from cribbage.engine.tables import SKUNK_LINES, stretch_of
from cribbage.lab.fitting.graph import RANK_CARDS
from cribbage.lab.fitting.habits import Counts, Deals
from cribbage.lab.kernels.selfplay import Ledger, peg_against_all, play_deals
from cribbage.rules.variants import GAME_HOLE

_ROOT = 100
"""In `Tables.pegs`, a chance of 1."""


@dataclass(frozen=True)
class Outcomes:
    """The odds of a whole deal."""

    goes_out: Floats
    """[role, its need, the other's - 1]: the chance that it gets there first."""
    points: Floats
    """[pone's, the dealer's]"""
    counts: Floats
    """As `Tables.counts`."""


def pegging_odds(
    graph: Graph, policies: tuple[Floats, Floats], role: int, theirs: Ints, dice: Floats
) -> tuple[Ints, Ints]:
    """One role and stance of `Tables.pegs` and `Tables.race`.

    Every keep meets the same hands and dice, so that luck mostly cancels between two keeps.
    """
    keeps = HANDS[theirs.shape[1]]
    results = np.zeros((len(keeps), PEGS, PEGS), dtype=np.int64)
    first = np.zeros((len(keeps), RACE, RACE), dtype=np.int64)
    ranks = np.empty((2, KEPT), dtype=np.int64)
    for keep, hand in enumerate(keeps):
        mine, ledger = numbered([RANK_CARDS[rank] for rank in hand]), _ledger(MOST_PEGS)
        peg_against_all(graph, policies, role, mine, theirs, dice, ranks, ledger, results[keep])
        first[keep] = _first_to(ledger, role)[1 : RACE + 1, :RACE]

    at_least = results[:, ::-1, ::-1].cumsum(axis=1).cumsum(axis=2)[:, ::-1, ::-1]
    both = at_least[:, 1 : RACE + 1, 1 : RACE + 1]
    only_me = at_least[:, 1 : RACE + 1, :1] - both
    race = np.rint(FIRST * (first - only_me + 0.5) / (both + 1))
    times = results.reshape(len(keeps), -1)
    roots = np.rint(_ROOT * np.sqrt(times / times.sum(axis=1, keepdims=True).clip(1)))
    return roots.astype(np.uint8), race.astype(np.uint8)


def deal_odds(
    graph: Graph,
    policies: Floats,
    stances: Ints,
    needs: tuple[int, int],
    counts: Counts,
    deals: Deals,
    dice: Floats,
) -> Outcomes:
    """The arguments are as `play_deals` takes them."""
    played = len(deals.starters)
    ledger = _ledger(GAME_HOLE + 1)
    results = np.zeros((GAME_HOLE + 1, GAME_HOLE + 1), dtype=np.int64)
    shown = np.zeros((3, COUNTS), dtype=np.int64)
    play_deals(
        graph=graph,
        policies=policies,
        stances=stances,
        needs=needs,
        show=counts.show,
        crib_show=counts.crib_show,
        kept=deals.kept,
        cribs=np.concatenate(deals.thrown, axis=1),
        starters=deals.starters,
        dice=dice,
        ranks=np.empty((2, KEPT), dtype=np.int64),
        ledger=ledger,
        results=results,
        counts=shown,
    )
    goes_out = np.stack([_first_to(ledger, role) for role in (PONE, DEALER)]) / played
    return Outcomes(goes_out, results / played, (shown / played).astype(np.float32))


def chances(outcomes: Callable[[tuple[int, int]], Outcomes]) -> tuple[Floats, Floats]:
    """`Tables.dealer_wins` and `Tables.skunks`, given the deal for each pair of stretches."""
    wins, *skunks = (_wins(outcomes, line) for line in (GAME_HOLE, *SKUNK_LINES))
    return wins[DEALER], np.stack(skunks)


def _ledger(size: int) -> Ledger:
    return Ledger(np.zeros(2, dtype=np.int64), np.zeros((2, size, size), dtype=np.int64))


def _first_to(ledger: Ledger, role: int) -> Ints:
    """[my need, theirs - 1]: how often I got what I need before they did."""
    first: Ints = ledger.reached[role].cumsum(axis=1)
    return first


def _wins(outcomes: Callable[[tuple[int, int]], Outcomes], line: int) -> Floats:
    """[role, dealer's score, pone's]: the chance to win with the other short of this line.

    Works back from the end of the board. Somebody always pegs, so no score leads to itself.
    """
    wins = np.zeros((2, GAME_HOLE, GAME_HOLE))
    for total in range(2 * GAME_HOLE - 2, -1, -1):
        for dealer in range(max(0, total - GAME_HOLE + 1), min(total, GAME_HOLE - 1) + 1):
            pone = total - dealer
            deal = outcomes((stretch_of(GAME_HOLE - pone), stretch_of(GAME_HOLE - dealer)))
            goes_on = deal.points[: GAME_HOLE - pone, : GAME_HOLE - dealer]
            for role, mine, theirs in ((PONE, pone, dealer), (DEALER, dealer, pone)):
                if theirs < line:
                    now = deal.goes_out[role, GAME_HOLE - mine, line - theirs - 1]
                    wins[role, dealer, pone] = (
                        now + (goes_on * wins[1 - role, pone:, dealer:]).sum()
                    )
    return wins.astype(np.float32)

"""Learns how deals turn out: the pegs that each hand makes, and who wins from each score."""

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import CERTAIN, Graph
from cribbage.engine.kernels.hands import DEALER, HANDS, KEEPS, KEPT
from cribbage.engine.kernels.odds import PEGS, RACE
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.master.pegging import MOST_PEGS
from cribbage.engine.master.unseen_cards import numbered
from cribbage.lab.graph import RANK_CARDS
from cribbage.lab.habits import Deals
from cribbage.lab.kernels.selfplay import Ledger, peg_against_all, play_deals
from cribbage.rules.variants import GAME_HOLE


def pegging_odds(
    graph: Graph, policies: Floats, role: int, theirs: Ints, dice: Floats
) -> tuple[Ints, Ints]:
    """One role and stance of `Tables.pegs` and `Tables.race`.

    Every keep meets the same hands and dice, so that luck mostly cancels between two keeps.
    """
    results = np.zeros((KEEPS, PEGS, PEGS), dtype=np.int64)
    first = np.zeros((KEEPS, RACE, RACE), dtype=np.int64)
    ranks = np.empty((2, KEPT), dtype=np.int64)
    for keep, hand in enumerate(HANDS[KEPT]):
        mine, ledger = numbered([RANK_CARDS[rank] for rank in hand]), _ledger(MOST_PEGS)
        peg_against_all(graph, policies, role, mine, theirs, dice, ranks, ledger, results[keep])
        first[keep] = _first_to(ledger, role)[1 : RACE + 1, :RACE]

    at_least = results[:, ::-1, ::-1].cumsum(axis=1).cumsum(axis=2)[:, ::-1, ::-1]
    both = at_least[:, 1 : RACE + 1, 1 : RACE + 1]
    only_me = at_least[:, 1 : RACE + 1, :1] - both
    race = np.rint(CERTAIN * (first - only_me + 0.5) / (both + 1))
    return results.reshape(KEEPS, -1).astype(np.uint16), race.astype(np.uint8)


def deal_odds(
    graph: Graph, policies: Floats, show: Ints, deals: Deals, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """`Tables.counts` and `Tables.dealer_wins`."""
    pone, dealer = deals.hands
    crib = np.concatenate((pone[:, KEPT:], dealer[:, KEPT:]), axis=1)
    counted = np.stack((pone[:, :KEPT], dealer[:, :KEPT], crib), axis=1)
    dice = rng.random((len(counted), 2 * KEPT), dtype=np.float32)
    ledger, ranks = _ledger(GAME_HOLE + 1), np.empty((2, KEPT), dtype=np.int64)
    results = np.zeros((GAME_HOLE + 1, GAME_HOLE + 1), dtype=np.int64)
    counts = np.zeros((3, COUNTS), dtype=np.int64)
    play_deals(graph, policies, show, counted, deals.starters, dice, ranks, ledger, results, counts)
    played = len(counted)
    wins = _dealer_wins(_first_to(ledger, DEALER) / played, results / played)
    return (counts / played).astype(np.float32), wins.astype(np.float32)


def _ledger(size: int) -> Ledger:
    return Ledger(np.zeros(2, dtype=np.int64), np.zeros((2, size, size), dtype=np.int64))


def _first_to(ledger: Ledger, role: int) -> Ints:
    """[my need, theirs - 1]: how often I got what I need before they did."""
    first: Ints = ledger.reached[role].cumsum(axis=1)
    return first


def _dealer_wins(goes_out: Floats, results: Floats) -> Floats:
    """Works back from the end of the board. The dealer always pegs, so no score leads to itself."""
    wins = np.zeros((GAME_HOLE, GAME_HOLE))
    for total in range(2 * GAME_HOLE - 2, -1, -1):
        for dealer in range(max(0, total - GAME_HOLE + 1), min(total, GAME_HOLE - 1) + 1):
            pone = total - dealer
            need, pones_need = GAME_HOLE - dealer, GAME_HOLE - pone
            goes_on = results[:pones_need, :need] * (1 - wins[pone:, dealer:])
            wins[dealer, pone] = goes_out[need, pones_need - 1] + goes_on.sum()
    return wins

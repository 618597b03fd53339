import json
from dataclasses import fields
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from cribbage.engine.analysis import ready_tables
from cribbage.engine.kernels.graph import NONE, PASS, START
from cribbage.engine.kernels.hands import DEALER, HANDS, KEEPS, PONE, hand_number
from cribbage.engine.kernels.odds import PEGS
from cribbage.engine.master.unseen_cards import unseen_but, ways_to_hold
from cribbage.engine.tables import EVEN, Tables
from cribbage.lab import fit as fitting
from cribbage.lab.fitting.graph import build_graph
from cribbage.lab.fitting.habits import (
    Counts,
    deal,
    discard,
    in_points,
    mean_cribs,
    throw_habits,
    with_flushes,
)
from cribbage.rules.variants import FIVE_CARD, USUAL

SCHELL = json.loads((Path(__file__).parents[1] / "data/schell-crib-averages.json").read_text())


def test_a_short_graph_pegs_like_the_shipped_one():
    short_play = build_graph(2)
    whole = ready_tables().graph
    for a, b, c in product(range(13), repeat=3):
        short, long = START, START
        for rank in (a, b, c):
            assert short_play.points[short, rank] == whole.points[long, rank]
            short, long = short_play.child[short, rank], whole.child[long, rank]
        assert (short_play.child[short, PASS] == NONE) == (whole.child[long, PASS] == NONE)


@pytest.mark.full
def test_without_regard_to_pegging_the_cribs_are_those_that_schell_published():
    show, rng = ready_tables().show, np.random.default_rng(1)
    counts, throws = Counts(USUAL, show, show), np.ones((2, 91), dtype=np.float32)
    for _ in range(2):
        worths = in_points(counts, np.zeros((2, KEEPS)), throws)
        throws = throw_habits(discard(deal(USUAL, 20_000, rng), worths))
    for whose, other in (("own_crib", PONE), ("opponent_crib", DEALER)):
        published = np.array([SCHELL[whose][a][b] for a, b in HANDS[2]])
        gaps = mean_cribs(show, throws[other]) - published
        assert abs(gaps.mean()) < 0.25
        assert gaps.std() < 0.15


def test_the_shipped_tables_agree_with_published_averages():
    tables = ready_tables()
    assert (tables.counts * np.arange(36)).sum(axis=1) == pytest.approx([8.1, 8.0, 4.7], abs=0.1)
    assert tables.pegs[DEALER, EVEN, :, :PEGS].sum() == 0, "the dealer always pegs"
    fives, junk = hand_number([4, 4, 4, 10]), hand_number([1, 5, 9, 12])
    plain, flush = tables.habits(PONE).keeps
    assert plain[fives] > 0.7
    assert plain[junk] < 0.05 < flush[junk], "kept only as a flush"


def test_the_habits_of_a_player_near_home_are_to_keep_pegging_cards():
    tables, kings, low = ready_tables(), hand_number([9, 12, 12, 12]), hand_number([0, 2, 3, 5])
    usual, late = (tables.habits(DEALER, needs).keeps[0] for needs in ((121, 121), (3, 3)))
    assert usual[kings] > 2 * usual[low]
    assert late[low] > 5 * late[kings]
    fives = hand_number([4, 4])
    usual, late = (tables.habits(PONE, needs).throws[fives] for needs in ((121, 121), (2, 2)))
    assert late > 10 * usual, "that crib will never be counted"


def test_in_the_last_holes_both_seats_roughly_agree_on_who_pegs_out():
    tables = ready_tables()
    ways = ways_to_hold(4, unseen_but(np.empty(0, dtype=int)))
    for needs in product((1, 2, 3, 4, 8), range(1, 7)):
        keeps = with_flushes(
            np.stack([tables.habits(role, needs).keeps for role in (PONE, DEALER)])
        )
        outs = tables.last_holes[min(needs[PONE], 5) - 1, needs[DEALER] - 1] / 255
        pones, dealers = (np.average(outs[r], axis=0, weights=keeps[r] * ways) for r in (0, 1))
        assert pones == pytest.approx(dealers, abs=0.05), needs
        if needs[DEALER] == 1 and needs[PONE] == 8:
            assert (pones, dealers) == pytest.approx((1, 1), abs=0.01), "he always pegs"


@pytest.mark.full
def test_a_fit_does_not_depend_on_the_number_of_cores(tmp_path):
    effort, steps = fitting.Effort(1, 2, deals=8000, trials=30, last_holes=(1, 1), stretches=1), []
    fitting.fit(5, effort, 1, lambda: steps.append(1), FIVE_CARD).save(tmp_path / "tables.npz")
    alone, shared = (
        Tables.load(tmp_path / "tables.npz"),
        fitting.fit(5, effort, 3, lambda: None, FIVE_CARD),
    )
    for field in fields(Tables)[1:]:
        assert np.array_equal(getattr(alone, field.name), getattr(shared, field.name))
    assert len(steps) == effort.steps
    assert 0.5 < alone.dealer_wins[60, 60] < 0.62
    assert alone.dealer_wins[120, 0] == pytest.approx(1, abs=1e-4)

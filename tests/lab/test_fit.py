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
from cribbage.engine.tables import EVEN, OPPONENT, Tables, policy_from
from cribbage.lab import fit as fitting
from cribbage.lab.graph import build_graph
from cribbage.lab.habits import Counts, deal_and_discard, mean_cribs, throw_habits
from cribbage.lab.kernels.selfplay import Ledger, play_cards
from cribbage.lab.strategy import Strategy
from cribbage.rules.variants import FIVE_CARD, USUAL

SCHELL = json.loads((Path(__file__).parents[1] / "data/schell-crib-averages.json").read_text())


@pytest.fixture(scope="module")
def short_play():
    """The play with two cards each, which is small enough to sweep at once."""
    return build_graph(2)


def test_a_short_graph_pegs_like_the_shipped_one(short_play):
    whole = ready_tables().graph
    for a, b, c in product(range(13), repeat=3):
        short, long = START, START
        for rank in (a, b, c):
            assert short_play.points[short, rank] == whole.points[long, rank]
            short, long = short_play.child[short, rank], whole.child[long, rank]
        assert (short_play.child[short, PASS] == NONE) == (whole.child[long, PASS] == NONE)


@pytest.mark.full
def test_sweeps_learn_the_first_lessons_of_pegging(short_play):
    strategy = Strategy(short_play, 0.5)
    for _ in range(8):
        strategy.improve(np.ones((2, 91)))
    regret = strategy.regret()
    four, five, nine, king = 3, 4, 8, 12
    assert regret[13 * four + five] == 0 < regret[13 * five + four], "lead the 4, not the 5"
    reply = short_play.choice[short_play.child[START, king]]
    assert regret[reply + 13 * five + nine] == 0 < regret[reply + 13 * nine + five], "take the 15"


@pytest.mark.full
def test_a_sweep_gives_the_mean_of_playing_the_cards_out(short_play):
    strategy, rng = Strategy(short_play, 0.5), np.random.default_rng(1)
    strategy.improve(np.ones((2, 91)))
    policy = policy_from(short_play, strategy.regret(), OPPONENT)
    ledger = Ledger(np.zeros(2, dtype=np.int64), np.zeros((2, 48, 48), dtype=np.int64))
    policies, nets = np.stack((policy, policy)), []
    for deck in rng.permuted(np.tile(np.arange(52), (30_000, 1)), axis=1):
        ledger.score[:] = 0
        dice = rng.random(8, dtype=np.float32)
        play_cards(short_play, policies, deck[:4].reshape(2, 2) // 4, dice, ledger)
        nets.append(ledger.score[PONE] - ledger.score[DEALER])
    assert strategy.play(policy, np.ones((2, 91)))[1] == pytest.approx(np.mean(nets), abs=0.03)


@pytest.mark.full
def test_without_regard_to_pegging_the_cribs_are_those_that_schell_published():
    show, rng = ready_tables().show, np.random.default_rng(1)
    counts, throws = Counts(USUAL, show, show), np.ones((2, 91), dtype=np.float32)
    for _ in range(2):
        throws = throw_habits(deal_and_discard(counts, np.zeros((2, KEEPS)), throws, 20_000, rng))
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
    assert tables.keeps[PONE, 0, fives] > 0.7
    assert tables.keeps[PONE, 0, junk] < 0.05 < tables.keeps[PONE, 1, junk], "kept only as a flush"


@pytest.mark.full
def test_a_fit_does_not_depend_on_the_number_of_cores(tmp_path):
    effort, steps = fitting.Effort(rounds=1, sweeps=1, deals=3200, trials=30), []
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

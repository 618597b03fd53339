import numpy as np
import pytest

from cribbage.engine.sampling.tables import Tables, shipped
from cribbage.lab.sampling_fit import Effort, fit
from cribbage.rules.variants import THREE_HAND


@pytest.mark.full
def test_a_short_fit_comes_near_the_shipped_tables_and_can_be_stored(tmp_path):
    effort, steps = Effort(rounds=3, deals=10_000, tallied=20_000), []
    fit(1, effort, lambda: steps.append(1), THREE_HAND).save(tmp_path / "tables")
    short, full = Tables.load(tmp_path / "tables"), shipped(THREE_HAND.game)
    assert len(steps) == effort.steps
    points = np.arange(full.gains.shape[-1])
    assert short.gains @ points == pytest.approx(full.gains @ points, abs=0.4)
    assert np.corrcoef(short.pegs.ravel(), full.pegs.ravel())[0, 1] > 0.7

import pytest

from cribbage.cli.fit import fit
from cribbage.engine.analysis import ready_tables
from cribbage.engine.tables import Tables
from cribbage.lab import fit as fitting
from tests.support.command import refusal


@pytest.mark.full
def test_the_tables_are_written_and_no_draft_is_left(monkeypatch, tmp_path, capsys):
    asked = []
    monkeypatch.setattr(fitting, "fit", lambda *given: asked.append(given) or ready_tables())
    fit(tmp_path / "new", seed=7, jobs=3)
    assert asked[0][:3] == (7, fitting.Effort(), 3)
    assert [path.name for path in tmp_path.iterdir()] == ["new"]
    assert (Tables.load(tmp_path / "new").appeals == ready_tables().appeals).all()
    assert "The first dealer wins 5" in capsys.readouterr().out


@pytest.mark.full
def test_five_card_has_a_fit_of_its_own(monkeypatch, tmp_path):
    monkeypatch.setattr(fitting, "fit", lambda *given: ready_tables(given[-1]))
    fit(tmp_path / "new", game="five-card")
    assert Tables.load(tmp_path / "new").kept == 3


def test_an_unknown_game_is_refused(tmp_path):
    assert "there is no game 'seven'" in refusal("fit", tmp_path / "new", "--game", "seven")


def test_a_place_that_cannot_be_written_is_refused_before_the_work(tmp_path):
    assert "cannot write" in refusal("fit", tmp_path / "missing" / "tables.npz")

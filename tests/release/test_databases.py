"""Every release's database opens, whole, and its games play on. Never edit a fixture."""

import json
import shutil
from datetime import date
from importlib.metadata import version

import pytest

from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.learning.puzzles import daily_set
from tests.release.additions import as_known_then
from tests.support import slow
from tests.support.player import play_together
from tests.support.release_database import FIXTURES, shown_to
from tests.support.site import Site


def test_this_release_has_a_fixture():
    assert (FIXTURES / f"{version('chickadee-cribbage')}.db").exists()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.db")), ids=lambda path: path.stem)
@pytest.mark.full
def test_it_opens_whole_and_plays_on(fixture, tmp_path, sqlite_url):
    shutil.copy(fixture, tmp_path / "cribbage.db")
    then = json.loads(fixture.with_suffix(".json").read_text())
    with Site(sqlite_url) as site:
        zoe, bob, *others = guests = [
            site.guest(cookie=cookie, version=shown["socket"][0]["protocol"])
            for cookie, shown in then.items()
        ]
        assert as_known_then({guest.cookie: shown_to(guest) for guest in guests}, then) == then
        for guest in (each for each in others if each.view):
            assert guest.play_until()["result"]["ending"] == "pegged_out"
        for guest in others:
            turns = [game for game in slow.inbox(guest)["games"] if game["state"] == "your_turn"]
            assert all(slow.move(guest, game["id"]) for game in turns)
        play_together(zoe, bob)
        assert zoe.view["result"]["ending"] == "pegged_out"
        assert zoe.new_game()["view"]["move"] == "claim"
        assert zoe.play_until()["result"]["ending"] == "pegged_out"


@pytest.mark.full
def test_a_daily_puzzle_answered_before_the_engine_changed_is_the_same_puzzle(tmp_path, sqlite_url):
    shutil.copy(FIXTURES / "0.4.0.db", tmp_path / "cribbage.db")
    day = date(2026, 12, 30)
    with Site(sqlite_url), transaction(open_database(sqlite_url)) as tx:
        answered, untouched = (daily_set(tx, day, kind) for kind in ("discards", "pegging"))
    assert untouched is None
    assert [" ".join(position["hand"]) for position in answered] == [
        "2H 2S 5S 8S JH QH",
        "2C 2H 4S 5C 6D KS",
        "2H 3D 4S 6S 7H 9S",
        "2H 3D 5C 5D 6D 6S",
        "2H 3C 8H 9D TS JC",
    ]

"""Every release's database opens, whole, and its games play on. Never edit a fixture."""

import json
import shutil
from importlib.metadata import version

import pytest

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

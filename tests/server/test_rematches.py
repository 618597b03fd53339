"""A rematch that crosses a leave or a block."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.store.db.commands import run_once
from cribbage.store.players import blocks
from tests.support.player import meet, play_together
from tests.support.site import Site


@pytest.fixture
def site(database_url):
    with Site(database_url) as running:
        yield running


@pytest.fixture
def asked(site, pair):
    """Their game is over, and Ann has asked for a rematch."""
    ann, bob = pair
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "discard")
    ann.move()
    site.pass_time(120)
    assert ann.ask("rematch", game=ann.game)["type"] == "done"
    bob.expect("match", rematch=[True, False])
    return pair


def match_of(site, player):
    return site.tab(player).latest["welcome"]["match"]


def test_a_leave_that_comes_just_after_the_rematch_leaves_that_too(site, asked):
    ann, bob = asked
    first = ann.game
    bob.ask("rematch", game=first)
    bob.move()
    assert ann.ask("leave", game=first)["type"] == "done"
    assert ann.latest["left_match"]["game"] == bob.game != first
    assert match_of(site, ann) is None
    assert site.tab(bob).view["result"]["winner"] is None
    assert site.tab(bob).latest["match"]["tally"] == [1, 0]
    assert [game["id"] for game in ann.http.get("/games").json()["games"]] == [first]


def test_a_leave_at_the_same_instant_leaves(site, asked):
    ann, bob = asked
    with ThreadPoolExecutor() as pool:
        pool.submit(bob.ask, "rematch", game=bob.game)
        assert ann.ask("leave", game=ann.game)["type"] == "done"
    assert match_of(site, ann) is None
    assert ann.http.get("/games").json()["total"] == 1


def test_a_late_leave_does_not_forfeit_a_rematch_that_has_begun(site, asked):
    ann, bob = asked
    first = ann.game
    bob.ask("rematch", game=first)
    ann.expect("snapshot")
    play_together(ann, bob, stop=lambda: ann.number == 2)
    assert ann.ask("leave", game=first)["code"] == "not_found"
    assert site.tab(ann).view["result"] is None


def test_a_late_leave_does_not_touch_a_new_challenge(site, pair):
    ann, bob = pair
    first = ann.game
    for player in pair:
        player.ask("leave", game=first)
    meet(ann, bob)
    assert ann.ask("leave", game=first)["code"] == "not_found"
    assert match_of(site, ann) == bob.game


def test_a_block_answers_a_rematch(asked):
    ann, bob = asked
    bob.send("block", guest=ann.id)
    assert ann.expect("notice", what="declined")["who"]["id"] == bob.id
    ann.expect("match", rematch=[False, False])
    assert ann.ask("rematch", game=ann.game)["code"] == "unavailable"


def test_both_have_asked_and_a_block_is_found_on_connecting(site, asked):
    ann, bob = asked
    site.drop(ann)
    bob.ask("rematch", game=bob.game)
    # As a move code leaves it, by bringing another guest's blocks along.
    run_once(
        site.database,
        lambda tx: blocks.change(tx, bob.id, ann.id, "block", on=True, most=1),
        writes=True,
    )
    assert ann.connect().latest["match"]["rematch"] == [False, False]
    bob.expect("notice", what="declined")


def test_both_have_asked_and_it_starts_on_connecting(site, asked):
    ann, bob = asked
    first = ann.game
    site.drop(ann)
    bob.ask("rematch", game=first)
    assert ann.connect().game == bob.expect("snapshot")["game"] != first
    assert ann.latest["match"]["tally"] == [1, 0]

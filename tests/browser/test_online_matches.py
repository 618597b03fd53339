"""The best of three, online."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.online import banner, gather, invite_from, leave, sees
from tests.support.player import play_together
from tests.support.site import Site

BEST_OF_THREE = {"target": 61, "match": {"kind": "best_of", "length": 3}}


def after_one_game(site, visitor):
    players = gather(site, visitor, BEST_OF_THREE, "Bea")
    play_together(*players)
    visitor.open().expect_phase("over")
    return players


def play_on(*players):
    for player in players:
        player.send("rematch", game=player.game)
    for player in players:
        player.expect("snapshot")


@pytest.mark.full
def test_the_seat_is_kept_between_games_until_the_match_is_given_up(site, caller):
    ann = caller(name="Ann")
    _, bea = after_one_game(site, ann)
    expect(ann.page.get_by_role("img", name="Games won")).to_have_count(0)
    ann.from_menu("Calculator")
    expect(banner(ann)).to_contain_text("Your seat is kept")
    ann.page.reload()
    bea.send("rematch", game=bea.game)
    ann.press("Back to the table")
    sees(ann, "Bea is ready.")

    ann.open(invite_from(site.player("Hal")))
    expect(banner(ann)).to_contain_text("You are at a table already")
    leave(ann, "you give up the match")
    bea.expect("table", lambda table: table["players"][0]["left"])


@pytest.mark.full
def test_a_match_outlasts_its_server_and_ends_with_a_rematch(site, caller):
    ann = caller(name="Ann")
    own, bea = after_one_game(site, ann)
    ann.press("Next game")
    sees(ann, "Waiting for Bea")
    site.stop()
    with Site(site.database, site.port) as restarted:
        # The sockets of a server are cleared away once it has been silent for a while.
        restarted.pass_time(15)
        sees(ann, "Bea is disconnected.")
        own.connect()
        bea.connect().send("rematch", game=bea.game)
        ann.expect_phase("cut")
        sees(ann, "game 2")
        ann.page.goto("about:blank")
        for player in (own, bea):
            player.expect("snapshot")
        play_together(own, bea)
        if not own.view["match"]["is_over"]:
            play_on(own, bea)
            play_together(own, bea)

        expect(ann.open().button("Back to lobby")).to_be_visible()
        ann.press("Rematch")
        bea.send("rematch", game=bea.game)
        assert bea.expect("snapshot")["view"]["match"]["tally"] == [0, 0]
        ann.expect_phase("cut")
        ann.page.goto("about:blank")
    ann.forgive("net::ERR_", "WebSocket")


@pytest.mark.full
def test_an_opponent_who_leaves_between_games_gives_up_the_match(site, caller):
    ann = caller(name="Ann")
    _, bea = after_one_game(site, ann)
    ann.press("Review")
    expect(ann.page).to_have_url(re.compile("/review/"))
    bea.send("leave", game=bea.game)
    expect(ann.page.get_by_text("Bea has left, and so gives up the match.")).to_be_visible()
    ann.page.go_back()
    sees(ann, "gives up the match")
    expect(ann.button("Next game")).to_have_count(0)
    ann.press("Back to lobby")
    ann.expect_phase("lobby")

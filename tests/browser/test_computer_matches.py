"""Matches against the computer, on the server and on the device."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cribbage.competition.match import Match
from cribbage.competition.terms import Setup
from cribbage.device import saved
from cribbage.engine.levels import Level
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import variant_named
from tests.browser import device
from tests.support.games import find_game
from tests.support.process import eventually

BEST_OF_3 = {"kind": "best_of", "length": 3}


def won_game(name):
    """To 61, with the player's winning count in view."""
    rules = HouseRules(solo=True, variant=variant_named(name, 61))
    seed, _, log = find_game(
        lambda g: g.phase == "show" and g.result and not g.result.winner, rules
    )
    return seed, log, rules


def stage_won_game(visitor, server, name, match):
    seed, log, rules = won_game(name)
    game = server.stage(visitor.id, seed, log, rules, "easy", match)
    visitor.change(ending_due=game, choice={"game": name, "target": 61, "match": BEST_OF_3})


def resume(visitor):
    """With the device ready, the title screen is drawn before the match has been found."""
    expect(visitor.open().main).to_contain_text("Play resumes your match")
    visitor.press("Play")


def open_game(visitor):
    """The server's game against the computer, as a new connection is sent it."""
    return visitor.page.evaluate("""() => new Promise((resolve) => {
      const socket = new WebSocket(location.origin.replace("http", "ws") + "/api/v2/socket");
      socket.onmessage = ({ data }) => {
        if (JSON.parse(data).type === "snapshot") socket.close(), resolve(JSON.parse(data));
      };
    })""")


@pytest.mark.full
def test_a_match_waits_between_games_through_a_review_and_a_restart(traveller, own_server):
    ann = traveller
    stage_won_game(ann, own_server, "five-card", Match("best_of", 3, (0, 0)))
    assert ann.open().play_until() == "over"
    ann.press("Review")
    ann.page.wait_for_url("**/review/*")
    ann.open().press("Restart")
    expect(ann.dialog).to_contain_text("The match will end here")
    ann.press("No, keep this one")

    own_server.kill()
    expect(ann.page.get_by_text("Reconnecting").first).to_be_visible()
    ann.press("Next game")
    own_server.start()
    ann.expect_phase("cut")
    ann.play_until(lambda move: move == "discard")
    view = open_game(ann)["view"]
    assert (view["match"]["number"], view["match"]["tally"]) == (2, [1, 0])
    assert view["deal"]["dealer"] == 1


@pytest.mark.full
def test_a_match_that_is_won_offers_another(visit, server):
    ann = visit()
    stage_won_game(ann, server, "partners", Match("best_of", 3, (1, 1), number=3))
    assert ann.open().play_until() == "over"
    ann.press("Another match")
    ann.expect_phase("cut")
    match = open_game(ann)["view"]["match"]
    assert (match["number"], match["tally"]) == (1, [0, 0])


@pytest.mark.full
def test_a_match_goes_on_where_it_began(traveller, own_server):
    ann = device.install(traveller)
    stage_won_game(ann, own_server, "three-hand", Match("best_of", 3, (0, 0, 0)))
    resume(ann)
    assert ann.play_until() == "over"
    ann.press("Next game")
    ann.expect_phase("cut")
    resume(ann)
    ann.expect_phase("cut")
    assert open_game(ann)["view"]["match"]["number"] == 2
    assert device.kept_games(ann.page) == []

    seed, log, rules = won_game("three-hand")
    setup = Setup(rules, Match("best_of", 3, (0, 0, 0)))
    last_show = max(i for i, (seat, _) in enumerate(log) if seat == 0)
    game = saved.SavedGame("0" * 24, Level("master"), seed, setup, "Ann", 1.0)
    device.keep(
        ann.page, json.loads(saved.write(replace(game, log=tuple(log[:last_show])))), latest=game.id
    )
    own_server.kill()
    resume(ann)
    assert ann.play_until() == "over"
    ann.press("Next game")
    ann.expect_phase("cut")
    ann.play_until(lambda move: move == "discard")
    ann.press("Hint")
    expect(ann.page.locator("[data-hinted]")).to_have_count(1)
    matches = [kept["game"]["match"] for kept in device.kept_games(ann.page)]
    assert [match["tally"] for match in matches] == [[0, 0, 0], [1, 0, 0]]

    own_server.start()
    eventually(lambda: device.kept_games(ann.page)[0].get("sent"))

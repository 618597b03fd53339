"""The best of so many games, against the computer and online, and the terms of a game for two."""

import pytest

from tests.support.gathering import gather
from tests.support.player import play_together
from tests.support.site import Site

BEST_OF_3 = {"game": "five-card", "match": {"kind": "best_of", "length": 3}}


def test_a_match_against_the_computer_resumes_after_a_restart(sqlite_url):
    with Site(sqlite_url) as site:
        ann = site.player(version=2)
        ann.change(settings={"level": "easy"})
        ann.new_game(choice=BEST_OF_3)
        assert ann.ask("next_game", game=ann.game)["message"] == "This game is not over yet."
        ann.play_until(lambda view: view["result"])
        assert ann.view["phase"] == "over" or ann.view["match"]["tally"] == [0, 0]
        first, winner = ann.game, ann.play_until()["result"]["winner"]
        ann.change(settings={"level": "hard"})
    with Site(sqlite_url) as site:
        ann = site.tab(ann)
        assert ann.view["match"]["tally"][winner] == 1
        assert ann.new_game()["game"] == first
        for _ in range(2):
            assert ann.ask("next_game", game=first)["type"] == "done"
        assert (ann.view["match"]["number"], ann.latest["snapshot"]["level"]) == (2, "easy")
        dealt = ann.play_until(lambda view: view["deal"])
        assert (dealt["deal"]["dealer"], dealt["scores"][winner]) == (1 - winner, 3)
        if not ann.play_until()["match"]["is_over"]:
            ann.ask("next_game", game=ann.game)
        match = ann.play_until()["match"]
        assert match["tally"][match["winner"]] == 2
        assert ann.ask("next_game", game=ann.game)["code"] == "illegal"
        assert ann.new_game()["view"]["match"] is None


def test_a_match_online_resumes_after_a_restart_and_a_forfeit_ends_it(sqlite_url):
    with Site(sqlite_url) as site:
        pair = [site.player(version=2) for _ in range(2)]
        gather(*pair, **BEST_OF_3)
        play_together(*pair)
        winner = pair[0].view["result"]["winner"]
        pair[0].ask("rematch", game=pair[0].game)
    with Site(sqlite_url) as site:
        pair = [site.tab(player) for player in pair]
        pair[1].send("rematch", game=pair[1].game)
        for player in pair:
            assert player.expect("snapshot")["rules"]["first_dealer"] == 1 - winner
        play_together(*pair, stop=lambda: pair[0].view["deal"])
        pair[winner].send("leave", game=pair[winner].game)
        stayer = pair[1 - winner]
        stayer.until(lambda: stayer.view["result"])
        assert (stayer.view["match"]["winner"], stayer.view["match"]["number"]) == (1 - winner, 2)


def test_a_challenge_is_accepted_only_on_the_terms_that_were_seen(site):
    ann, bob = (site.in_lobby(version=2) for _ in range(2))
    ann.ask("challenge", guest=bob.id, terms=BEST_OF_3)
    (seen,) = bob.expect("standing", lambda standing: standing["received"])["received"]
    assert (seen["terms"]["game"], seen["terms"]["target"]) == ("five-card", 61)
    # These cross, but are to different games.
    bob.ask("challenge", guest=ann.id)
    ann.ask("challenge", guest=bob.id, terms={"target": 61})
    assert bob.ask("accept", guest=ann.id, terms=seen["terms"])["code"] == "unavailable"
    assert ann.ask("challenge", guest=bob.id, terms={"game": "partners"})["code"] == "malformed"
    bob.send("accept", guest=ann.id, terms={"target": 61})
    assert ann.expect("snapshot")["variant"]["double_skunk_line"] is None


@pytest.mark.parametrize("muggins", [False, True])
def test_two_people_may_count_for_themselves(site, muggins):
    pair = [site.player(version=2) for _ in range(2)]
    gather(*pair, own_count=True, muggins=muggins)
    play_together(*pair, stop=lambda: pair[0].view["phase"] == "show")
    pone, dealer = sorted(pair, key=lambda player: player.view["move"] != "claim")
    assert (dealer.view["move"], dealer.view["deal"]["show"]["verdict"]) == (None, None)
    pone.act("claim", points=29)
    dealer.until(lambda: dealer.view["move"] == "next")
    verdict = dealer.view["deal"]["show"]["verdict"]
    assert verdict["muggins"] == (29 - verdict["total"] if muggins else 0)


def test_a_match_between_games_outlasts_an_erasure_and_holds_up_a_move(site):
    ann, bob = (site.player(version=2) for _ in range(2))
    ann.new_game(choice=BEST_OF_3)
    ann.play_until()
    solo = ann.game
    gather(ann, bob, **BEST_OF_3)
    play_together(ann, bob)
    assert ann.http.delete("/history").json()["in_play"] == [solo, ann.game]
    code = site.guest().http.post("/move-code").json()["code"]
    assert (
        "finish your online game" in ann.http.post("/move", json={"code": code}).json()["message"]
    )
    ann.ask("abandon", game=solo)
    assert ann.new_game()["view"]["match"] is None

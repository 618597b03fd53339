"""Past games, statistics, export and import, for the games other than the usual one."""

import json
from dataclasses import replace

import pytest

from cribbage.competition.match import Match
from cribbage.competition.terms import Setup
from cribbage.rules.record import first_mismatch, record_from
from cribbage.rules.variants import variant_named
from tests.server.test_moving import code_of
from tests.support.games import SOLO, play_until
from tests.support.gathering import gather
from tests.support.player import play_together
from tests.support.records import once_graded, seed, store_games, store_table
from tests.support.site import Site


def store_solo(site, player, game, match=None, **rules):
    rules = replace(SOLO, variant=variant_named(game, 61), computers=(), own_count=(), **rules)
    played, log = play_until(seed(3), rules=rules)
    store_table(site.database, [player.id], Setup(rules, match), seed(3), log)
    return played


def get(player, path, **params):
    return player.http.get(path, params=params).raise_for_status().json()


@pytest.mark.full
def test_each_game_has_its_own_figures_and_version_1_sees_only_the_usual(database_url):
    with Site(database_url) as site:
        ann = site.guest(version=2)
        old = site.guest(cookie=ann.cookie)
        store_games(database_url, ann.id, 1)
        usual = [once_graded(old, "/skill"), get(old, "/statistics"), get(old, "/games")]
        fairness = get(ann, "/fairness")
        three = store_solo(site, ann, "three-hand")
        store_solo(site, ann, "partners", Match("best_of", 3, (1, 0), 2), first_dealer=1)

        partners, three_hand, _ = get(ann, "/games")["games"]
        assert partners["players"] == ["Ann", "Mabel", "Quincy", "Otis"]
        assert partners["match"] == {"kind": "best_of", "length": 3, "number": 2}
        assert (three_hand["target"], three_hand["scores"]) == (61, list(three.scores))

        figures = get(ann, "/statistics", game="three-hand", target=61)
        assert [each["game"] for each in figures["variants"]] == [
            "six-card",
            "three-hand",
            "partners",
        ]
        assert [each["mine"] for each in figures["easy"]["recent"]] == [three.scores[0]]
        assert get(ann, "/statistics", game="three-hand")["easy"]["played"] == 0
        assert once_graded(ann, "/skill?game=three-hand&target=61")["lately"]["games"] == 1
        assert [get(old, path) for path in ("/skill", "/statistics", "/games")] == usual
        assert get(ann, "/fairness") == fairness | {"other_games": 2}
        refused = ann.http.get("/statistics?game=five-card&target=121")
        assert (refused.status_code, "played to 61" in refused.text) == (400, True)

        export = old.http.get("/export").content
        assert export == ann.http.get("/export").content
        assert ann.http.post("/imports", content=export).json()["warnings"] == []
        imported = get(ann, "/imports")["games"]
        for key in ("game", "target", "players", "scores", "match"):
            assert [game[key] for game in imported[:2]] == [partners[key], three_hand[key]]
        assert get(ann, f"/imports/{imported[0]['id']}/record") == json.loads(
            export.splitlines()[2]
        )
        assert (get(old, "/imports")["total"], len(get(old, "/imports")["games"])) == (1, 1)


@pytest.mark.full
def test_a_deal_that_was_not_cut_for_is_no_cut_won(site):
    ann, rules = site.guest(version=2), replace(SOLO, first_dealer=0)
    _, log = play_until(seed(1), rules=rules)
    store_table(site.database, [ann.id], Setup(rules, Match("best_of", 3, (0, 1), 2)), seed(1), log)
    draws = {
        row["measure"]: row["mine"]["draws"] for row in once_graded(ann, "/fairness")["quincy"]
    }
    assert draws["first_deal"] == 0 < draws["fives"]


@pytest.mark.parametrize("then", ["waits", pytest.param("moves", marks=pytest.mark.full), "erases"])
def test_a_game_that_was_left_is_a_loss_at_once_and_shows_its_cards_only_at_its_end(site, then):
    ann, bob, cal = (site.player(name, version=2) for name in ("Ann", "Bob", "Cal"))
    gather(ann, bob, cal, game="three-hand", target=61)
    play_together(ann, bob, cal, stop=lambda: ann.view["phase"] == "play")
    game = ann.game
    cal.ask("leave", game=game)
    if then == "moves":
        phone = site.guest(version=2)
        cal.http.post("/move", json=code_of(phone)).raise_for_status()
        cal = phone
    (listed,) = get(cal, "/games")["games"]
    assert (listed["outcome"], listed["forfeit"], listed["in_play"]) == ("lost", True, True)
    assert get(cal, "/statistics", game="three-hand", target=61)["online"]["streak"] == -1
    assert get(cal, "/skill", game="three-hand", target=61)["ungraded"] == 0
    assert cal.http.get("/export").content == b""
    for part in ("record", "review"):
        assert cal.http.get(f"/games/{game}/{part}").status_code == 403
    assert [deal["shown"] for deal in get(cal, f"/games/{game}/scores")["deals"]] == [[]]
    if then == "erases":
        cal.http.delete("/history").raise_for_status()

    if then == "waits":
        # The discard that is made for Cal in the next deal must not be graded as his.
        play_together(
            ann, bob, stop=lambda: (ann.view["deal"]["number"], ann.view["phase"]) == (2, "play")
        )
    for player in (ann, bob):
        player.ask("leave", game=game)
    assert get(ann, "/games")["games"][0]["players"][2] == (
        "A former guest" if then == "erases" else "Cal"
    )
    if then == "erases":
        assert get(cal, "/games")["total"] == 0
        return
    record = record_from(json.loads(cal.http.get("/export").content))
    assert (first_mismatch(record), len(record.departures)) == (None, 3)
    graded = once_graded(cal, "/skill?game=three-hand&target=61")["lately"]
    assert (graded["discards"]["made"], graded["plays"]["made"]) == (1, 0)
    assert get(cal, "/games")["games"][0]["in_play"] is False
    get(cal, f"/games/{game}/review")

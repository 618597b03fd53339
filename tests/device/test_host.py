import asyncio
import json

import pytest

from cribbage.device import play
from tests.support.device import Tab, as_sent
from tests.support.site import Site


def discarding(view):
    return view["move"] == "discard"


def kinds(messages):
    return [message["type"] for message in messages]


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
def test_a_whole_game_is_played_listed_and_reviewed(level):
    tab = Tab(level=level, counting="me", muggins=True).play_until()
    assert tab.saved["rules"]["muggins"]
    listed, scores = tab.saved["result"], tab.view["scores"]
    assert (listed["opponent"], listed["mine"], listed["theirs"]) == (level, *scores)
    assert listed["outcome"] == ("won" if scores[0] == 121 else "lost")
    assert tab.get(f"/games/{tab.game}/review")["review"]["scores"] == scores
    assert tab.get(f"/games/{tab.game}/record")["players"] == ["Ann", "Quincy"]


def test_no_card_of_quincys_is_given_out_while_the_game_is_on():
    tab = Tab().play_until(lambda view: view["move"] == "play")
    answers = [tab.get(f"/games/{tab.game}/{part}") for part in ("record", "review", "scores")]
    assert [answer.get("code") for answer in answers] == ["forbidden", "forbidden", None]
    told = json.dumps([tab.received, answers])
    hidden = tab.host._table._open[1].game.deal.hand(1)
    assert hidden
    assert [card for card in hidden if f'"{card}"' in told.split('"dealt"', 2)[-1]] == []
    assert tab.saved["seed"] not in told


def test_hint_coach_and_undo():
    tab = Tab(coach=True).play_until(discarding)
    (hint,) = (each for each in tab.act(kind="hint") if each["type"] == "hint")
    cards = " ".join(tab.view["deal"]["hand"])
    mode = "dealer" if tab.view["deal"]["dealer"] == 0 else "pone"
    throws = tab.get(f"/calculator?mode={mode}&cards={cards}")["throws"]
    assert sorted(hint["cards"]) == sorted(throws[0]["discard"])
    (remark,) = (m for m in tab.act(kind="discard", cards=throws[-1]["discard"]) if "why" in m)
    assert sorted(remark["better"]) == sorted(hint["cards"])
    tab.act(kind="undo")
    assert " ".join(tab.view["deal"]["hand"]) == cards


def test_a_game_holds_only_so_many_aids(monkeypatch):
    monkeypatch.setattr(play, "MOST_AIDS", 1)
    tab = Tab().play_until(discarding)
    assert "hint" in kinds(tab.act(kind="hint"))
    assert tab.act(kind="hint")[0]["code"] == "too_many"


def test_an_illegal_move_names_its_request_and_changes_nothing():
    tab = Tab().play_until(discarding)
    saved = tab.saved
    (error,) = tab.act(kind="go")
    assert (error["code"], error["request"], error["game"]) == ("illegal", "act", tab.game)
    assert tab.saved == saved


def test_of_two_tabs_that_move_at_once_one_is_told_how_things_stand():
    one = Tab().play_until(discarding)
    two = Tab(one.storage)
    two.ask("resume")
    hand = one.view["deal"]["hand"]
    throw = {"kind": "discard", "cards": hand[:2]}
    one.storage.before_writing = one.asking("act", game=one.game, after=one.number, action=throw)
    assert "snapshot" in kinds(two.act(kind="discard", cards=hand[2:4]))
    assert two.view == one.view
    assert two.view["deal"]["discards"] == hand[:2]


def test_two_tabs_that_start_at_once_sit_at_one_game():
    one = Tab()
    two = Tab(one.storage)
    one.storage.before_writing = one.asking("new_game")
    two.ask("new_game")
    assert [two.game] == [one.game] == list(one.storage.games)


def test_a_tab_follows_the_moves_of_another():
    one = Tab().play_until(discarding)
    two = Tab(one.storage)
    two.ask("resume")
    one.play_until(lambda view: view["phase"] == "show")
    asyncio.run(two.host.catch_up())
    assert (two.number, two.view) == (one.number, one.view)


def test_quincy_takes_the_turn_that_a_closed_tab_left_him():
    tab = Tab().play_until(discarding)
    seat, action = tab.saved["log"].pop()
    assert (seat, action["kind"]) == (1, "discard")
    Tab(tab.storage).ask("resume")
    assert tab.saved["log"][-1] == [seat, action]


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_sent_again():
    tab = Tab().play_until(discarding)
    cards = tab.view["deal"]["hand"][:2]
    tab.storage.full = True
    (error,) = tab.act(kind="discard", cards=cards)
    assert (error["code"], "short of room" in error["message"]) == ("wait", True)
    tab.storage.full = False
    tab.act(kind="discard", cards=cards)
    assert tab.view["deal"]["discards"] == cards


def test_a_game_is_replaced_only_by_name_and_forgotten_if_it_was_never_dealt():
    tab = Tab()
    tab.ask("new_game")
    undealt = tab.game
    assert tab.ask("new_game")[0]["game"] == undealt
    tab.ask("new_game", replacing=undealt)
    dealt = tab.play_until(discarding).game
    tab.ask("new_game", replacing=dealt)
    assert list(tab.storage.games) == [dealt, tab.game]
    assert tab.storage.games[dealt]["result"]["outcome"] == "abandoned"


@pytest.mark.parametrize("damage", [{"format": 3}, {"log": [[0, {"kind": "go"}]]}, {"rules": 3}])
def test_a_damaged_game_is_kept_and_does_not_stop_the_next(damage):
    storage = Tab().play_until(discarding).storage
    damaged = storage.latest_id
    storage.games[damaged] |= damage
    tab = Tab(storage)
    assert tab.ask("resume")[0]["code"] == "unreadable"
    tab.ask("new_game")
    assert list(storage.games) == [damaged, tab.game]


@pytest.mark.parametrize(
    "address",
    [
        "/calculator?mode=hand&cards=5S+%7C+5H+5D+5C+JS",
        "/calculator?mode=crib&cards=5-5-5-J",
        "/calculator?mode=pone&cards=5H+5D+JS+2C+3C+9D&mine=45&theirs=52",
        "/calculator?mode=dealer&cards=5H+5H",
        "/calculator?game=three-hand&target=61&mode=left&cards=55J29&mine=5&theirs=9&third=40",
        "/practice/count/check?cards=5H+5D+JS+2C+3C&picked=5H+JS&kind=fifteen&crib=false",
        "/practice/count/check?cards=5H+6H+JH+2H+3C&picked=5H+6H+JH+2H&kind=flush&crib=true",
    ],
)
def test_it_answers_as_the_server_does(address, sqlite_url):
    with Site(sqlite_url) as site:
        assert Tab().get(address) == site.guest().http.get(address).json()


@pytest.mark.parametrize("game", ["five-card", "three-hand", "partners"])
@pytest.mark.full
def test_a_match_is_played_on_the_device_and_its_games_reach_the_server(game, sqlite_url):
    tab = Tab(level="easy", counting="me")
    choice = {"game": game, "target": 61, "match": {"kind": "points", "length": 5}}
    tab.ask("new_game", choice=choice)
    first, tally = tab.play_until().saved, tab.view["match"]["tally"]
    review = tab.get(f"/games/{first['id']}/review")["review"]
    assert (review["scores"], review["for_stakes"]) == (tab.view["scores"], True)
    reloaded = Tab(tab.storage)
    assert reloaded.ask("new_game")[0]["game"] == first["id"]
    for each in (reloaded, tab):
        each.ask("next_game", game=first["id"])
    assert (tab.game, tab.view["match"]["tally"]) == (reloaded.game, tally)
    second = tab.play_until().saved
    assert (second["format"], second["level"], len(tab.storage.games)) == (2, "easy", 2)
    with Site(sqlite_url) as site:
        ann = site.guest(version=2)
        for saved in (first, second):
            assert ann.http.post("/device-games", json=as_sent(saved)).json() == {"kept": True}
        assert ann.http.get("/games").json()["total"] == 2
        won = as_sent(second, match=second["match"] | {"tally": [5] * len(tally)})
        assert "won before this game" in ann.http.post("/device-games", json=won).json()["message"]
        wrong = as_sent(second, rules=second["rules"] | {"own_count": [True]})
        assert "own_count" in ann.http.post("/device-games", json=wrong).json()["message"].lower()

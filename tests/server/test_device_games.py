"""Games sent in from a device, and the other things that play without a connection asks for."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from cribbage.rules.errors import CribbageError
from cribbage.server.config import read_config
from tests.support.device import Tab, as_sent
from tests.support.player import PATIENCE
from tests.support.process import eventually
from tests.support.site import Site

LINKS = '[{"relation":["delegate_permission/common.handle_all_urls"],"target":{}}]'


@pytest.fixture(scope="module")
def played():
    return Tab(level="hard").play_until()


def send(guest, game, **changes):
    return guest.http.post("/device-games", json=as_sent(game.saved, **changes))


def listed(guest):
    return guest.http.get("/games").json()["games"]


def test_it_arrives_once_and_counts_everywhere_but_in_the_fairness_tallies(database_url, played):
    with Site(database_url) as site:
        ann = site.guest("Ann")
        with ThreadPoolExecutor(3) as pool:
            answers = list(pool.map(lambda _: send(ann, played).json(), range(3)))
        assert answers == [{"kept": True}] * 3
        (game,) = listed(ann)
        varying = {key: game[key] for key in ("ended_at", "choices", "sound")}
        assert game == played.saved["result"] | varying
        assert game["on_device"]
        assert ann.http.get("/statistics").json()["hard"]["played"] == 1
        for part in ("scores", "record", "review"):
            address = f"/games/{played.game}/{part}"
            assert ann.http.get(address).json() == played.get(address)
        eventually(lambda: not ann.http.get("/fairness").json()["ungraded"])
        assert ann.http.get("/fairness").json()["quincy"] == []
        assert ann.http.get("/skill").json()["lately"]["games"] == 1


def test_a_wrong_clock_on_the_device_does_not_misdate_it(site, played):
    ann = site.guest()
    send(ann, played, started_at=0, ended_at=600, sent_at=4200)
    assert listed(ann)[0]["ended_at"] == pytest.approx(time.time() - 3600, abs=300)


def test_an_abandoned_game_is_neither_won_nor_lost(site):
    tab = Tab().play_until(lambda view: view["move"] == "discard")
    abandoned = tab.game
    tab.ask("new_game", replacing=abandoned)
    ann = site.guest()
    ann.http.post("/device-games", json=as_sent(tab.storage.games[abandoned])).raise_for_status()
    figures = ann.http.get("/statistics").json()["quincy"]
    assert (figures["abandoned"], figures["played"]) == (1, 0)


def test_erasing_covers_a_game_that_was_sent_and_one_still_on_its_way(site, played):
    ann = site.guest()
    send(ann, played)
    ann.http.delete("/history").raise_for_status()
    assert ann.http.post("/guest").json()["erased_at"]
    assert send(ann, played, ended_at=1000, sent_at=1600).json() == {"kept": False}
    assert listed(ann) == []
    assert send(ann, played).json() == {"kept": True}


def test_what_could_not_have_happened_is_refused_with_the_reason(site, played):
    ann, log, rules = site.guest(), played.saved["log"], played.saved["rules"]
    first_card = next(n for n, (_, action) in enumerate(log) if action["kind"] == "play")
    for changes, reason in [
        ({"log": [*log[: first_card + 1], *log[first_card:]]}, f"Move {first_card + 2} is imposs"),
        ({"seed": "0" * 64}, "is impossible"),
        ({"log": log[:20]}, "not over"),
        ({"log": [*log[:20], [1, {"kind": "forfeit", "why": "left"}]]}, "log.20"),
        ({"rules": rules | {"solo": False}}, "not the rules of a game against Quincy"),
        ({"level": "online"}, "level"),
        ({"log": [[0, {"kind": "hint"}]] * 30_000}, "too large: the most is 500,000 bytes"),
    ]:
        answer = send(ann, played, **changes).json()
        assert answer["code"] in ("illegal", "malformed")
        assert reason in answer["message"]
    assert listed(ann) == []


def test_it_cannot_take_the_place_of_another_game(site, played):
    ann = site.player()
    live = ann.new_game()["game"]
    assert send(site.guest(), played, id=live).json()["code"] == "unavailable"
    assert ann.play_until(lambda view: view["move"] == "discard")["phase"] == "discard"


def test_a_game_on_the_server_is_abandoned_without_starting_another(site):
    ann = site.player()
    game = ann.new_game()["game"]
    ann.play_until(lambda view: view["move"] == "discard")
    assert [ann.ask("abandon", game=game)["type"] for _ in range(2)] == ["done", "done"]
    assert [each["outcome"] for each in listed(ann)] == ["abandoned"]
    assert site.tab(ann).game == game


def test_a_match_cannot_be_abandoned_to_escape_a_loss(pair):
    assert pair[0].ask("abandon", game=pair[0].game)["code"] == "forbidden"


@pytest.mark.parametrize("site", [{"asset_links": LINKS}, {}], indirect=True)
def test_asset_links_are_served_if_they_are_set(site):
    answer = httpx.get(f"{site.url}/.well-known/assetlinks.json", timeout=PATIENCE)
    if site.services.config.asset_links:
        assert answer.headers["content-type"] == "application/json"
        assert answer.json() == json.loads(LINKS)
    else:
        assert answer.status_code == 404


@pytest.mark.parametrize("text", ["assetlinks.json", "{}"])
def test_asset_links_that_are_not_a_json_list_stop_the_start(text, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_ASSET_LINKS", text)
    with pytest.raises(CribbageError, match=r"CRIBBAGE_ASSET_LINKS .* contents of assetlinks"):
        read_config()

"""Versions 1 and 2 of the protocol share a site, and version 1 meets only the usual game."""

import json

import pytest
from jsonschema import Draft7Validator

from cribbage.protocol.v1.edge import schema_text
from tests.support.gathering import gather, invite
from tests.support.player import meet, play_together


def test_v1_plays_v2_and_is_sent_only_what_its_schema_says(site):
    old, new = site.player(), site.player(version=2)
    meet(new, old)
    play_together(old, new, stop=lambda: (old.view["deal"] or {}).get("number") == 2)
    new.ask("say", game=new.game, phrase="hello")
    old.ask("leave", game=old.game)
    old.ask("make_invite")
    schema = json.loads(schema_text())
    kinds = schema["properties"]["server"]["discriminator"]["mapping"]
    for message in map(json.loads, old.frames):
        Draft7Validator({"$ref": kinds[message["type"]], "$defs": schema["$defs"]}).validate(
            message
        )
    assert {"match", "left_match", "said", "invite", "standing"} < old.latest.keys()
    assert new.expect("update", lambda update: new.view["result"])


def test_one_socket_carries_a_game_against_the_computer_and_one_online(site):
    ann, bob = site.player(version=2), site.player(version=2)
    solo = ann.new_game(choice={"game": "partners"})["game"]
    ann.view = None
    gather(ann, bob)
    assert ann.ask("act", game=solo, after=0, action={"kind": "cut"})["type"] == "done"
    assert ann.ask("act", game=ann.game, after=0, action={"kind": "cut"})["type"] == "done"
    games = site.tab(ann).latest["welcome"]["games"]
    assert games == [{"id": solo, "online": False}, {"id": ann.game, "online": True}]


def test_v1_is_told_nothing_of_another_game_and_cannot_spoil_it(site):
    new = site.player(version=2)
    old = site.guest(cookie=new.cookie).connect()
    game = new.new_game(choice={"game": "three-hand"})["game"]
    new.play_until(lambda view: view["move"] == "discard")
    assert [message for message in old.drain() if game in json.dumps(message)] == []
    assert site.guest(cookie=new.cookie).connect().latest["welcome"]["quincy_game"] is None
    assert old.ask("new_game")["code"] == "unavailable"
    assert old.ask("abandon", game=game)["code"] == "not_found"


def test_v1_is_never_offered_another_game(site):
    old, new = site.in_lobby("Ann"), site.in_lobby(version=2)
    refused = new.ask("challenge", guest=old.id, terms={"game": "five-card"})
    assert refused["message"] == "Ann can play only the usual game."
    assert old.ask("use_invite", code=invite(new, own_count=True))["code"] == "unavailable"
    tab = site.guest(cookie=old.cookie, version=2).connect()
    tab.ask("join_lobby")
    new.ask("challenge", guest=old.id, terms={"game": "five-card"})
    tab.expect("standing", lambda standing: standing["received"])
    assert old.ask("accept", guest=new.id)["code"] == "unavailable"
    assert old.latest["standing"]["received"] == []


@pytest.mark.parametrize(
    "message", [{"type": "new_game", "choice": {"target": 61}}, {"type": "withdraw_invite"}]
)
def test_v1_cannot_ask_for_what_is_new(site, message):
    assert site.player().ask(**message)["code"] == "malformed"


def test_there_is_no_version_3(site):
    assert site.guest().http.get(f"{site.url}/api/v3/statistics").status_code == 404

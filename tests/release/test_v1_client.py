"""What the golden games leave out of v1: the real Quincy, invitations, talk and rematches."""

import ast
import random
from pathlib import Path

import pytest

from tests.release.v1_client import V1Client
from tests.support.site import Site


@pytest.fixture
def site(sqlite_url):
    with Site(sqlite_url) as running:
        yield running


def test_the_client_imports_nothing_from_the_project():
    tree = ast.parse(Path(__file__).with_name("v1_client.py").read_text())
    imported = {
        getattr(node, "module", None) or node.names[0].name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert imported == {"json", "httpx", "websockets.sync.client"}


def test_it_plays_quincy_and_looks_back(site):
    rng = random.Random(1)
    with V1Client(site.url) as ann:
        ann.change(name="Ann", settings={"level": "easy"})
        ann.send("new_game")
        assert ann.expect("snapshot")["level"] == "easy"
        ann.act({"kind": "go"})
        assert ann.expect("error")["code"] == "illegal"
        while ann.view["phase"] != "over":
            if ann.view["move"] and not ann.view["opponent_to_move"]:
                ann.act(ann.legal_action(rng))
            ann.reach(ann.number + 1)
        assert ann.get("/statistics")["easy"]["played"] == 1
        assert [game["id"] for game in ann.get("/games")["games"]] == [ann.game]
        assert ann.get(f"/games/{ann.game}/review")["review"]["scores"] == ann.view["scores"]
        exported = ann.http.get("/export").content
        imported = ann.http.post("/imports", content=exported).json()
        assert (imported["games"], imported["new"]) == (1, 1)
        assert ann.get("/calculator?cards=5C 5D 5H JS 5S")["total"] == 29


def test_it_invites_talks_leaves_and_plays_again(site):
    with V1Client(site.url) as ann, V1Client(site.url) as bob:
        ann.send("make_invite")
        bob.send("use_invite", code=ann.expect("invite")["url"].partition("=")[2])
        assert ann.expect("match")["opponent"]["id"] == bob.id
        for client in (ann, bob):
            client.expect("snapshot")
        ann.send("say", game=ann.game, phrase="hello")
        assert bob.expect("said")["phrase"] == "hello"

        rng = random.Random(2)
        while movers := [client for client in (ann, bob) if client.view["move"]]:
            movers[0].act(movers[0].legal_action(rng))
            for client in (ann, bob):
                client.reach(client.number + 1)
        for client in (ann, bob):
            client.send("rematch", game=client.game)
        for client in (ann, bob):
            assert client.expect("snapshot")["number"] == 0
        bob.send("leave", game=bob.game)
        assert bob.expect("left_match")["game"] == ann.game
        ann.reach(1)
        assert ann.view["phase"] == "over"

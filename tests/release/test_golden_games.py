"""Games as the release played them, through the real server. Never edit one.

Each holds a seed, a guest's settings (null online) and the actions as they were stored. With them
is all that each person was sent about the game, its score sheet, and its record.
"""

import gzip
import json
import sqlite3
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pytest

from cribbage import Card
from cribbage.engine import quincy
from cribbage.store.games import games
from tests.release.additions import as_known_then
from tests.release.v1_client import V1Client, challenge
from tests.support import quick
from tests.support.site import Site

GOLDEN = sorted((Path(__file__).parents[1] / "data/v1/games").glob("*.json.gz"))


def sit_down(stack, site, settings):
    names = ("Ann",) if settings else ("Ann", "Bob")
    people = [stack.enter_context(V1Client(site.url)) for _ in names]
    for person, name in zip(people, names, strict=True):
        person.change(name=name, settings=settings)
    if settings:
        people[0].send("new_game")
        people[0].expect("snapshot")
    else:
        challenge(*people)
    return people


def bring_about(site, person, action):
    match action["kind"], action.get("why"):
        case "forfeit", "left":
            person.send("leave", game=person.game)
        case "forfeit", "stalled":
            site.pass_time(120)
        case "hurry", _:
            site.pass_time(30)
        case "abandon", _:
            person.send("new_game", replacing=person.game)
        case "hint", _:
            person.act(action)
            person.expect("hint")
        case _:
            person.act(action)


def outcome(people, file):
    game = people[0].game
    with closing(sqlite3.connect(file)) as database:
        log = "SELECT seat, action FROM actions WHERE game_id = ? ORDER BY number"
        actions = [[seat, json.loads(action)] for seat, action in database.execute(log, [game])]
        (rules,) = database.execute("SELECT rules FROM games WHERE id = ?", [game]).fetchone()
    return {
        "rules": json.loads(rules),
        "actions": actions,
        "sent": [
            [
                message | {"game": ""}
                for message in person.received
                if message["type"] in ("snapshot", "update") and message["game"] == game
            ]
            for person in people
        ],
        "scores": [person.get(f"/games/{game}/scores") for person in people],
        "record": people[0].get(f"/games/{game}/record"),
    }


def test_there_are_golden_games_of_every_kind():
    played = [json.loads(gzip.decompress(file.read_bytes())) for file in GOLDEN]
    kinds = {action["kind"] for game in played for _, action in game["actions"]}
    assert {"claim", "undo", "hint", "hurry", "forfeit", "abandon"} <= kinds
    assert any(game["rules"]["muggins"] for game in played)


@pytest.mark.parametrize(
    "file", quick.first(3, GOLDEN), ids=lambda file: file.name.partition(".")[0]
)
def test_it_is_played_as_it_was(file, tmp_path, sqlite_url, monkeypatch):
    golden = json.loads(gzip.decompress(file.read_bytes()))
    seed, settings = golden.pop("seed"), golden.pop("settings")
    monkeypatch.setattr(games, "create", partial(games.create, seed=seed))
    # Quincy may learn to play better, so he is held to the cards that he chose then.
    chosen = (
        tuple(map(Card, action.get("cards") or [action["card"]]))
        for seat, action in golden["actions"]
        if seat == 1 and action["kind"] in ("discard", "play")
    )
    monkeypatch.setattr(quincy, "choose", lambda *_: next(chosen))

    with Site(sqlite_url, patchable=True) as site, ExitStack() as stack:
        people = sit_down(stack, site, settings)
        for number, (seat, action) in enumerate(golden["actions"], 1):
            if seat < len(people):
                bring_about(site, people[seat], action)
            for person in people:
                person.reach(number)
        assert as_known_then(outcome(people, tmp_path / "cribbage.db"), golden) == golden

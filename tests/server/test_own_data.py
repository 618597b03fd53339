import json
from pathlib import Path

import pytest
from sqlalchemy import func, select

from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.schema import metadata
from tests.support.player import meet, play_together
from tests.support.records import once_graded, played, store_games
from tests.support.site import Site

ONE_DEAL = json.loads((Path(__file__).parents[1] / "data/one-deal.json").read_text())


def total(player, path):
    return player.http.get(path).json()["total"]


def lines(*records):
    return "\n".join(map(json.dumps, records))


def rows(site):
    with transaction(open_database(site.database)) as tx:
        count = select(func.count())
        return {name: tx.run(count.select_from(t)).scalar() for name, t in metadata.tables.items()}


def short_match(ann, bob):
    """One that Bob leaves after the first discards. Gives its id."""
    meet(ann, bob)
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "play")
    bob.send("leave", game=bob.game)
    bob.expect("left_match")
    ann.until(lambda: ann.view["result"])
    return ann.game


@pytest.mark.full
def test_an_export_of_everything_can_be_imported_and_counts_in_no_statistics(database_url):
    with Site(database_url) as site:
        ann, bob = site.player(), site.guest("Quincy Adams")
        store_games(database_url, ann.id, 1, 2)
        ann.http.post("/imports", json=ONE_DEAL).raise_for_status()
        ann.new_game()
        ann.play_until(lambda view: view["move"] == "play")
        export = ann.http.get("/export").content
        assert [json.loads(line) for line in export.splitlines()[:2]] == [played(1), played(2)]

        before = [bob.http.get(path).json() for path in ("/statistics", "/skill", "/fairness")]
        first = bob.http.post("/imports", content=export).json()
        assert (first["games"], first["new"]) == (3, 3)
        assert bob.http.post("/imports", content=export).json() == first | {"new": 0}
        assert before == [bob.http.get(p).json() for p in ("/statistics", "/skill", "/fairness")]
        assert sorted(bob.http.get("/export").content.splitlines()) == sorted(export.splitlines())

        path = f"/imports/{first['first']}"
        assert bob.http.get(f"{path}/record").json() == played(1)
        assert bob.http.get(f"{path}/review").json()["review"]["players"] == ["Ann", "Quincy"]
        for refused in (ann.http.get(f"{path}/review"), ann.http.delete(path)):
            assert refused.status_code == 404
        bob.http.delete(path).raise_for_status()
        assert (total(bob, "/imports"), total(bob, "/games")) == (2, 0)


def test_an_import_keeps_claims_and_aid_and_finds_your_seat_by_name(site):
    bob = site.guest("Bob")
    deal = ONE_DEAL["deals"][0] | {"claims": {"pone": 2}, "aided": [[], [0]]}
    record = ONE_DEAL | {"players": ["Ann", "bob"], "deals": [deal], "settings": {"muggins": True}}
    first = bob.http.post("/imports", json=record).json()["first"]
    answer = bob.http.get(f"/imports/{first}/review").json()
    assert answer["seat"] == 1
    assert answer["review"]["accounts"][0]["miscounts"] > 0
    assert [d["seat"] for d in answer["review"]["decisions"] if d["aided"]] == [1]


def test_a_name_is_the_same_however_its_accents_were_saved(site):
    http = site.guest().http
    spellings = ({"players": [name, "Bob"]} for name in ("Zo\u00eb", "Zoe\u0308"))
    assert [http.post("/imports", json=ONE_DEAL | each).json()["new"] for each in spellings] == [
        1,
        0,
    ]


@pytest.mark.parametrize("site", [{"max_imported_games": 2}], indirect=True)
def test_a_bad_file_has_its_cause_named_and_stores_nothing(site):
    ann = site.guest()
    impossible = ONE_DEAL | {"deals": [ONE_DEAL["deals"][0] | {"starter": "5H"}]}
    for content, cause in [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not UTF-8"),
        (lines(impossible), "Deal 1: 5H appears twice"),
        (lines(played(), impossible), "Line 2: deal 1: 5H appears twice"),
        (lines(played(), played(2))[:-9], "Line 2: the file is not JSON"),
        (lines(ONE_DEAL | {"deals": []}), "no cards"),
        (lines(ONE_DEAL | {"cuts": [["2C", "2D"]] * 5000}), "more than 100 cuts"),
        (lines(ONE_DEAL | {"note": "x" * 1_000_000}), "over 1 MB"),
        (lines(played(1), played(2), played(3)), "up to 2 imported games"),
    ]:
        answer = ann.http.post("/imports", content=content)
        assert answer.is_client_error
        assert cause in answer.json()["message"]
    assert rows(site)["imports"] == 0


def test_erasing_spares_a_game_in_play_and_the_opponents_history(database_url):
    with Site(database_url) as site:
        ann, bob = site.player("Ann"), site.player("Bob")
        match = short_match(ann, bob)
        (old,) = store_games(database_url, ann.id, 1)
        ann.http.post("/imports", json=played(2))
        once_graded(ann, "/skill")
        his = bob.http.get("/statistics").json()
        ann.new_game()

        ann.http.delete("/history").raise_for_status()
        assert ann.http.get("/export").content == b""
        assert ann.http.get("/statistics").json() == site.guest().http.get("/statistics").json()
        for game in (old, match):
            assert ann.http.get(f"/games/{game}/review").status_code == 404
        left = rows(site)
        assert left["games"] == 2
        assert [left[name] for name in ("grades", "tallies", "puzzles", "imports")] == [0] * 4
        if database_url.startswith("sqlite"):
            files = Path(database_url.removeprefix("sqlite:///")).parent.iterdir()
            assert not any(old.encode() in file.read_bytes() for file in files)

        assert bob.http.get("/statistics").json() == his
        players = bob.http.get(f"/games/{match}/review").json()["review"]["players"]
        assert players == ["A former guest", "Bob"]
        bob.http.delete("/history").raise_for_status()
        assert rows(site)["games"] == 1
        ann.play_until(lambda view: view["move"] == "play")

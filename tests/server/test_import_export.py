"""Imports and exports say what they did, and keep talking while they take long."""

import json
import threading
from contextlib import contextmanager

import httpx
import pytest
from sqlalchemy import delete, update

from cribbage.server.process import in_child
from cribbage.store import schema
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.db.errors import OutOfReach
from cribbage.store.games import imports
from tests.server.test_own_data import ONE_DEAL, lines, short_match, total
from tests.support.process import eventually
from tests.support.records import damage, played, store_games, with_another_starter
from tests.support.site import Site

IMPOSSIBLE = ONE_DEAL | {"deals": [ONE_DEAL["deals"][0] | {"starter": "5H"}]}
impatient = pytest.mark.parametrize("site", [{"max_silent_seconds": 1}], indirect=True)


def named(how_many):
    return [ONE_DEAL | {"players": [f"P{number}", "Bob"]} for number in range(how_many)]


def messages(response):
    return [json.loads(line) for line in response.text.splitlines()]


@contextmanager
def slow_from_game(number, monkeypatch):
    """That game's check waits until the block ends, or the event is set."""
    go_on, check = threading.Event(), imports.check

    def slow(entry):
        if entry.place == f"line {number}":
            go_on.wait()
        return check(entry)

    # So that the games before it are reported without waiting for it.
    monkeypatch.setattr(in_child, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(imports, "check", slow)
    try:
        yield go_on
    finally:
        go_on.set()


def test_an_import_counts_the_new_the_known_and_the_repeated(site):
    ann, (first, second, third) = site.guest(), named(3)
    ann.http.post("/imports", json=second)
    *_, last = messages(
        ann.http.post("/imports/stream", content=lines(first, second, third, first))
    )
    said = last["imported"]
    assert (said["games"], said["new"], said["repeated"], said["warnings"]) == (3, 2, 1, [])
    assert total(ann, "/imports") == 3


def test_warnings_name_their_game_and_come_again_in_its_review(site):
    ann = site.guest()
    said = ann.http.post(
        "/imports", content=lines(ONE_DEAL | {"muggins": True}, played(), with_another_starter())
    ).json()
    key, proof = said["warnings"]
    assert key == 'Line 1: the key "muggins" was passed over: it belongs inside "settings".'
    assert proof.startswith("Line 3: its proof of a fair deal does not check out: deal 1")

    def reviewed():
        games = reversed(ann.http.get("/imports").json()["games"])
        found = [ann.http.get(f"/imports/{game['id']}/review").json()["warnings"] for game in games]
        return [[warning[:9] for warning in warnings] for warnings in found]

    assert reviewed() == [['The key "'], [], ["Its proof"]]
    # The first release stored no warnings.
    heading = {"players": ["Ann", "Bob"], "scores": [0, 0], "winner": None}
    with transaction(open_database(site.database)) as tx:
        tx.run(update(schema.imports).values(heading=heading))
    assert reviewed() == [[], [], ["Its proof"]]


def test_only_so_many_warnings_are_sent(site):
    file = lines(*(record | {"note": 1} for record in named(25)))
    said = site.guest().http.post("/imports", content=file).json()
    assert (len(said["warnings"]), said["more_warnings"]) == (20, 5)


def test_a_streamed_import_shows_progress_and_stops_with_its_reader(site, monkeypatch):
    ann, file = site.guest(), lines(*named(4))
    with slow_from_game(3, monkeypatch):
        with ann.http.stream("POST", "/imports/stream", content=file) as answer:
            assert answer.headers["X-Accel-Buffering"] == "no"
            progress = next(m for m in map(json.loads, answer.iter_lines()) if m["games"] == 2)
        assert (progress["stage"], round(progress["share"], 1)) == ("checking", 0.5)
        eventually(lambda: site.services.analysis.imports.has_room(ann.id))
    assert ann.http.post("/imports", content=file).json()["new"] == 4


def test_a_streamed_import_ends_with_the_cause_of_its_failure(site, monkeypatch):
    ann = site.guest()
    *_, before, last = messages(
        ann.http.post("/imports/stream", content=lines(played(), IMPOSSIBLE))
    )
    assert (before["stage"], last["message"]) == ("checking", "Line 2: deal 1: 5H appears twice.")
    assert total(ann, "/imports") == 0

    def fail(*_):
        raise OutOfReach

    monkeypatch.setattr(imports, "add", fail)
    *_, before, last = messages(ann.http.post("/imports/stream", content=lines(played())))
    assert (before["stage"], last["code"]) == ("storing", "wait")


@impatient
def test_a_long_plain_import_breaks_its_silence_and_is_still_json(site, monkeypatch):
    with (
        slow_from_game(2, monkeypatch) as go_on,
        site.guest().http.stream("POST", "/imports", content=lines(*named(3))) as answer,
    ):
        body = answer.iter_bytes()
        assert (answer.status_code, first := next(body)) == (200, b" ")
        go_on.set()
        assert json.loads(first + b"".join(body))["new"] == 3


@impatient
def test_a_long_plain_import_that_fails_cannot_be_taken_for_a_success(site, monkeypatch):
    ann = site.guest()
    with (
        slow_from_game(2, monkeypatch) as go_on,
        ann.http.stream("POST", "/imports", content=lines(played(), IMPOSSIBLE)) as answer,
    ):
        go_on.set()
        with pytest.raises(httpx.RemoteProtocolError):
            answer.read()
    assert total(ann, "/imports") == 0


def test_an_export_counts_its_games_and_the_damaged_ones(database_url):
    with Site(database_url) as site:
        ann = site.guest()
        assert messages(ann.http.get("/export/stream")) == [
            {"type": "done", "games": 0, "damaged": 0}
        ]
        _, gapped, unfinished = store_games(database_url, ann.id, 1, 2, 3)
        damage(database_url, gapped)
        broken = ann.http.post("/imports", content=lines(*named(22))).json()["first"]
        with transaction(open_database(database_url)) as tx:
            late = schema.actions.c.number > 20
            tx.run(delete(schema.actions).filter_by(game_id=unfinished).where(late))
            tx.run(update(schema.imports).filter_by(id=broken).values(record=b"?"))

        *parts, last = messages(ann.http.get("/export/stream"))
        assert last == {"type": "done", "games": 22, "damaged": 3}
        assert [part["share"] for part in parts] == [3 / 25, 23 / 25, 1]
        file = "".join(part["text"] for part in parts)
        assert file == ann.http.get("/export").text
        assert (len(file.splitlines()), json.loads(file.splitlines()[0])) == (22, played(1))
        assert ann.http.get(f"/imports/{broken}/review").status_code == 410


def test_an_imported_forfeit_is_listed_as_one(site):
    ann, bob = site.player("Ann"), site.player("Bob")
    record = ann.http.get(f"/games/{short_match(ann, bob)}/record").json()
    ann.http.post("/imports", content=lines(record, played(), ONE_DEAL))
    listed = ann.http.get("/imports").json()["games"]
    assert [game["forfeit"] for game in listed] == [False, False, True]

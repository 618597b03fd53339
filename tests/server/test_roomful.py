"""Thirty people at one address, as at a club, all doing the same ordinary thing at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from tests.support.records import played

ROOM = 30


def statuses(work, people):
    with ThreadPoolExecutor(len(people)) as pool:
        return [answer.status_code for answer in pool.map(work, people)]


@pytest.mark.full
def test_they_all_mistype_a_move_code_and_then_move(site):
    def move(devices):
        laptop, phone = devices
        assert phone.http.post("/move", json={"code": "BBBB-BBBB"}).status_code == 404
        return phone.http.post(
            "/move", json={"code": laptop.http.post("/move-code").json()["code"]}
        )

    assert statuses(move, [(site.guest(), site.guest()) for _ in range(ROOM)]) == [200] * ROOM


# How long the last in the queue waits depends on the machine, and that is a benchmark's matter.
@pytest.mark.full
@pytest.mark.parametrize("site", [{"max_job_wait_seconds": 600}], indirect=True, ids=["patient"])
def test_they_all_import_review_export_and_practise(site):
    people = [site.player() for _ in range(ROOM)]
    record = json.dumps(played(stop=lambda game: len(game.deals) == 3))
    for one in people:
        one.http.timeout = 600
    assert statuses(lambda one: one.http.post("/imports", content=record), people) == [200] * ROOM
    game = people[0].http.get("/imports").json()["games"][0]["id"]
    for path in (
        f"/imports/{game}/review",
        "/export",
        "/calculator?mode=pone&cards=55J239",
        f"/practice/daily/{datetime.now(UTC).date()}",
    ):
        assert statuses(lambda one, path=path: one.http.get(path), people) == [200] * ROOM, path

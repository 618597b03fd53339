"""A match that a release saved on a device opens, and reaches the server. Never edit a fixture."""

import json
from pathlib import Path

from tests.release.additions import as_known_then
from tests.support.device import Tab, as_sent
from tests.support.site import Site

THEN = json.loads((Path(__file__).parents[1] / "data/device/format-2.json").read_bytes())


def test_the_game_under_way_opens_as_it_was():
    tab = Tab()
    tab.storage.latest_id = THEN["under_way"]["id"]
    tab.storage.games[tab.storage.latest_id] = THEN["under_way"]
    tab.ask("resume")
    assert (tab.view["deal"]["hand"], tab.view["scores"]) == (THEN["hand"], THEN["scores"])
    assert as_known_then(tab.view["match"], THEN["match"]) == THEN["match"]


def test_the_finished_game_reaches_the_server(sqlite_url):
    with Site(sqlite_url) as site:
        http = site.guest(version=2).http
        http.post("/device-games", json=as_sent(THEN["finished"])).raise_for_status()
        record = http.get(f"/games/{THEN['finished']['id']}/record").json()
    assert record["deals"] == THEN["record"]["deals"]

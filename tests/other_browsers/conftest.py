"""Each test runs in Firefox and in WebKit, with a new browser and a new server."""

import shutil
from base64 import b64encode
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from cribbage.server.http import static
from cribbage.server.http.routes import practice
from cribbage.store.games import games
from tests.other_browsers import firefox, webkit
from tests.other_browsers.visitor import Visitor
from tests.support.site import Site


def integrity(file):
    return b64encode(sha256(file.read_bytes()).digest())


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def browser(request, tmp_path):
    (home := tmp_path / "home").mkdir()
    with request.param.launch(home) as running:
        yield running


@pytest.fixture
def site(tmp_path, monkeypatch, sqlite_url):
    """It serves the page with watcher.js in it, and always deals the same cards."""
    page = shutil.copytree(static.PAGE, tmp_path / "page")
    watcher = Path(__file__).with_name("watcher.js").read_bytes()
    worker = page / "offline-worker.js"
    for first_script in (page / "old-browser.js", page / "offline.js"):
        before = integrity(first_script)
        first_script.write_bytes(watcher + first_script.read_bytes())
        # The download for play without a connection refuses a file that has changed.
        worker.write_bytes(worker.read_bytes().replace(before, integrity(first_script)))
    monkeypatch.setattr(static, "PAGE", page)
    monkeypatch.setattr(games, "create", partial(games.create, seed=f"{722:064x}"))
    monkeypatch.setattr(practice, "Random", partial(Random, 1))
    with Site(sqlite_url) as running:
        yield running


@pytest.fixture
def ann(site, browser, tmp_path):
    """On the title screen, set to play at instant speed. An error in the page fails the test."""
    visitor = Visitor(browser, site.url, tmp_path)
    settings = {"speed": "instant", "level": "master"}
    visitor.request("PATCH", "/guest", {"name": "Annabel Wainwright", "settings": settings})
    yield visitor.open()
    assert visitor.errors == []

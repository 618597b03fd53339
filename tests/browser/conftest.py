"""One browser and one server for all the tests, and a new guest for each."""

from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from cribbage.store.games import games
from tests.browser import device
from tests.browser.driver import ALL_TIPS, PATIENCE, Visitor, launch
from tests.support.process import ServerProcess
from tests.support.site import UNHURRIED, Site

# Two visitors who always take their first cards finish this game in six deals.
SHORT_GAME = f"{722:064x}"

expect.set_options(timeout=PATIENCE)


# Playwright holds this thread's event loop, so it must be gone before other folders' tests run.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("page")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes visitors. Unless `settings` differ, they play at instant speed with no pointers.

    Motion is reduced unless `context` says otherwise. An error in the console fails the test.
    """
    visitors = []

    def make(by="mouse", *, name=None, url=None, context=None, **settings):
        options = {"reduced_motion": "reduce"} | (context or {})
        visitors.append(Visitor(browser, url or server.url, by, **options))
        return visitors[-1].change(name, **{"speed": "instant", "tips_seen": ALL_TIPS} | settings)

    yield make
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A server of its own, so an empty lobby, on a clock that the test moves."""
    monkeypatch.setattr(games, "create", partial(games.create, seed=SHORT_GAME))
    with Site(f"sqlite:///{tmp_path / 'cribbage.db'}", **UNHURRIED) as running:
        yield running


@pytest.fixture
def caller(site, visit):
    """Makes visitors to `site`. They add no chance to the shuffle, so the cards never vary."""

    def make(*by, **options):
        visitor = visit(*by, url=site.url, **options)
        visitor.context.add_init_script("crypto.getRandomValues = (zeros) => zeros")
        return visitor

    return make


@pytest.fixture
def own_server(tmp_path):
    """One that the test may stop and start."""
    with ServerProcess(tmp_path) as running:
        yield running


@pytest.fixture
def traveller(own_server, visit):
    """A visitor with a phone, who will be without a connection at times."""
    visitor = visit("touch", name="Ann", url=own_server.url)
    yield visitor
    visitor.context.close()
    visitor.forgive(*device.NO_SERVER)

"""A browser that is too old is told what it needs, and the game does not start."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_axe

ROOT = Path(__file__).parents[2]
REFUSE = "const real = CSS.supports; CSS.supports = (...a) => !/{}/.test(a) && real(...a)"
LACKS = {
    "AbortSignal.timeout": "delete AbortSignal.timeout",
    "toSorted": "delete Array.prototype.toSorted",
    "container queries": REFUSE.format("container"),
    "overflow: clip": REFUSE.format("clip"),
    ":has": REFUSE.format(":has"),
    "CSS.supports": "delete window.CSS",
}


def notice(visitor):
    return visitor.page.get_by_role("heading", name="This browser is too old")


@pytest.mark.parametrize("lack", LACKS)
def test_it_is_told_and_keeps_the_address(visit, lack):
    page, asked = (ann := visit("touch")).page, []
    page.add_init_script(f"{{ {LACKS[lack]} }}")
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/lobby?invite=abc")
    expect(notice(ann)).to_be_visible()
    expect(page.get_by_role("main")).to_have_css("background-color", "rgb(246, 236, 211)")
    assert page.url.endswith("/lobby?invite=abc")
    assert [url for url in asked if "/api/" in url] == []
    ann.forgive("too old")


def test_the_notice_needs_nothing_of_the_games_scripts_and_fits_a_small_phone(visit):
    page = (ann := visit("touch")).page
    page.set_viewport_size({"width": 320, "height": 568})
    page.add_init_script(LACKS["toSorted"])
    page.route(
        "**/assets/*.js", lambda route: route.fulfill(body="?", content_type="text/javascript")
    )
    page.goto("/")
    expect(notice(ann)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    check_axe(page)
    ann.forgive("Unexpected token")


def test_a_new_browser_is_not_told(visit):
    expect(visit().open().page.get_by_text("too old")).to_have_count(0)


@pytest.mark.parametrize("file", ["web/index.html", "README.md", "docs/playing.md"])
def test_the_browsers_named_are_those_that_it_is_built_for(file):
    text = " ".join((ROOT / file).read_text(encoding="utf-8").split())
    names = {
        "ios_saf": "(iOS|iPadOS)",
        "safari": "Safari",
        "chrome": "Chrome",
        "firefox": "Firefox",
    }
    for query in json.loads((ROOT / "web/package.json").read_text())["browserslist"]:
        browser, version = query.removesuffix(".0").split(" >= ")
        assert re.search(rf"{names[browser]} {version}\b", text), query

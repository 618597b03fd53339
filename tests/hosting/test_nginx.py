"""The game behind nginx with TLS, set up from the guide's own text."""

import json
import sys
import time
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import sync_playwright
from websockets.exceptions import InvalidStatus

from cribbage.server.config import Config
from scripts.tools import find_headless_chromium
from tests.browser.driver import PATIENCE, QUIET
from tests.hosting.guide import NAME
from tests.support.player import Player, play_together

SITE = f"https://{NAME}"
RECORD = json.loads((Path(__file__).parents[1] / "data/one-deal.json").read_bytes())

pytestmark = pytest.mark.full


def file_of(games, width=0):
    """That many different games, each on a line of at least this many bytes."""
    lines = (json.dumps(RECORD | {"players": [f"Ann {n}", "Bob"]}) for n in range(games))
    return "".join(line.ljust(width - 1) + "\n" for line in lines).encode()


def test_two_friends_play_a_match_across_a_restart_of_the_server(host):
    server = host().server
    ann, bob = (Player(SITE, name=name).connect() for name in ("Ann", "Bob"))
    ann.send("make_invite")
    address, _, code = ann.expect("invite")["url"].partition("=")
    assert address.startswith(f"{SITE}/")
    bob.send("use_invite", code=code)
    for player in (ann, bob):
        player.expect("snapshot")
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "show")
    assert server.stop() == 0
    assert httpx.get(f"{SITE}/healthz", timeout=PATIENCE).status_code == 502
    server.start()
    play_together(ann.connect(), bob.connect())
    assert ann.view["result"] == bob.view["result"]
    assert ann.view["result"]["ending"] == "pegged_out"
    assert " ERROR " not in server.output


def test_a_browser_gets_the_page_a_secure_cookie_and_its_socket(host):
    rules = f"--host-resolver-rules=MAP {NAME}:443 127.0.0.1:{host().port}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_headless_chromium(),
            args=[*QUIET, rules, "--no-proxy-server", "--ignore-certificate-errors"],
        )
        page, errors = browser.new_page(), []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(f"{SITE}/lobby")
        rival = Player(SITE).connect()
        rival.send("join_lobby")
        listed = rival.expect("lobby", free=2)["players"]
        rival.send("challenge", guest=next(each["id"] for each in listed if each["id"] != rival.id))
        page.get_by_role("button", name="Accept", exact=True).click()
        page.locator("main[data-phase=cut]").wait_for()
        assert [(each["secure"], each["httpOnly"]) for each in page.context.cookies()] == [
            (True, True)
        ]
        assert errors == []


def test_other_names_and_other_sites_are_refused(host):
    host()
    ann = Player(SITE)
    for header in ({"Host": "other.example.org"}, {"Origin": f"http://{NAME}"}):
        assert ann.http.post("/guest", headers=header).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        ann.open(origin="https://other.example.org")
    ann.open(origin=SITE).expect("welcome")


@pytest.mark.skipif(sys.platform != "linux", reason="needs several loopback addresses")
def test_limits_count_each_players_own_address_whatever_they_claim(host):
    def arrive(address, claimed):
        with httpx.Client(
            transport=httpx.HTTPTransport(local_address=address), timeout=PATIENCE
        ) as client:
            headers = {"X-Forwarded-For": claimed}
            return client.post(f"{SITE}/api/v1/guest", headers=headers, timeout=60).status_code

    host(max_new_guests_an_hour=2)
    assert [arrive("127.0.0.2", f"192.0.2.{n}") for n in range(3)] == [200, 200, 429]
    assert arrive("127.0.0.3", "127.0.0.2") == 200


def test_a_player_who_is_thinking_outlasts_the_proxys_patience(host):
    host(patience=15)
    ann = Player(SITE).open(ping_interval=None)
    ann.expect("welcome")
    time.sleep(17)
    ann.send("ping")
    ann.expect("pong")


def test_the_largest_import_reports_as_it_goes_and_is_exported_again(host):
    host()
    ann, games, most = Player(SITE), Config().max_imported_games, Config().max_import_bytes
    largest = file_of(games, most // games)
    assert len(largest) == most
    with ann.http.stream("POST", "/imports/stream", content=largest) as answer:
        lines = map(json.loads, answer.raise_for_status().iter_lines())
        assert next(lines)["stage"] == "checking"
        # Had nginx held that line back, the games would be in by now.
        assert ann.http.get("/imports").json()["games"] == []
        *_, last = lines
    assert last["imported"]["new"] == games

    *parts, last = map(json.loads, ann.http.get("/export/stream").iter_lines())
    assert last == {"type": "done", "games": games, "damaged": 0}
    assert sum(part["text"].count("\n") for part in parts) == games
    assert "too large" in ann.http.post("/imports", content=largest + b"\n").json()["message"]


def test_an_import_without_progress_keeps_the_proxy_waiting_with_spaces(host):
    assert Config().max_silent_seconds < 60, "nginx's default"
    host(max_silent_seconds=1)
    ann, games = Player(SITE), Config().max_imported_games
    with ann.http.stream("POST", "/imports", content=file_of(games)) as answer:
        pieces = answer.raise_for_status().iter_bytes()
        assert next(pieces).isspace()
        assert ann.http.get("/imports").json()["games"] == []
        assert json.loads(b"".join(pieces))["new"] == games

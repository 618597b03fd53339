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
RECORD = json.dumps(
    json.loads((Path(__file__).parents[1] / "data/one-deal.json").read_bytes())
).encode()

pytestmark = pytest.mark.full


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
    assert httpx.get(f"{SITE}/healthz").status_code == 502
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
        with httpx.Client(transport=httpx.HTTPTransport(local_address=address)) as client:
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


def test_the_largest_import_gets_in_and_one_byte_more_gets_the_servers_own_answer(host):
    host()
    ann, most = Player(SITE), Config().max_import_bytes
    lines = b"".join(RECORD.ljust(most // 1000 - 1) + b"\n" for _ in range(1000))
    assert len(lines) == most
    assert ann.http.post("/imports", content=lines).raise_for_status().json()["new"] == 1
    assert "too large" in ann.http.post("/imports", content=lines + b"\n").json()["message"]

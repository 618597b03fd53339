"""What compose.yaml starts, without Docker: Caddy, the game and PostgreSQL, on loopback."""

import json
import os
import re
import socket
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import psycopg
import pytest

from benchmarks.serving import free_port
from cribbage.server.config import Config
from tests.hosting.guide import running
from tests.support.player import PATIENCE, Player, meet, play_together
from tests.support.process import ServerProcess, eventually

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "compose.yaml").read_text("utf-8")
DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", "")
IMAGE = dict(re.findall(r"(CRIBBAGE_\w+)=(\S+)", DOCKERFILE))
RECORD = json.loads((ROOT / "tests/data/one-deal.json").read_bytes())
NAME = "cribbage.localhost"
SITE = f"https://{NAME}"
NEW_GUESTS = 6

# Caddy's own authority, which only these tests trust, and nothing beyond loopback.
_ON_LOOPBACK = """admin off
local_certs
skip_install_trust
default_bind 127.0.0.1
http_port {}
https_port {}"""

pytestmark = pytest.mark.full


def service(name):
    return re.search(rf"^  {name}:\n((?:    .*\n)+)", COMPOSE, re.MULTILINE)[1]


def environment_of(name):
    """As Compose fills it in when it is given only the domain."""
    text = re.sub(r"\$\{DOMAIN:\?.+?\}", NAME, service(name))
    text = re.sub(r"\$\{\w+:-(.*?)\}", r"\1", text)
    return dict(re.findall(r'^      ([A-Z_]+): "?(.*?)"?$', text, re.MULTILINE))


def changed(text, changes):
    for written, here in changes.items():
        assert written in text, f"it no longer says {written!r}"
        text = text.replace(written, here)
    return text


def health_check(server):
    _, *arguments = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    variables = os.environ | {"CRIBBAGE_PORT": str(server.port)}
    return subprocess.call([sys.executable, *arguments], env=variables, timeout=30)


@pytest.fixture(scope="module")
def game(postgres, tmp_path_factory):
    url, user = postgres.new_database(), environment_of("database")["POSTGRES_USER"]
    with psycopg.connect(url, autocommit=True) as connection:
        (sockets,) = connection.execute("SHOW unix_socket_directories").fetchone()
        name, port = connection.info.dbname, connection.info.port
    given = IMAGE | environment_of("game")
    settings = {key.removeprefix("CRIBBAGE_").lower(): value for key, value in given.items()}
    del settings["cache"]  # The tests share one that is already filled.
    settings |= {"host": "127.0.0.1", "max_new_guests_an_hour": NEW_GUESTS}
    changes = {f"{user}@/{user}": f"test@/{name}", "/run/postgresql": f"{sockets}&port={port}"}
    database = changed(settings.pop("database"), changes)
    with ServerProcess(tmp_path_factory.mktemp("game"), database, **settings) as server:
        yield server
        server.stop()
    postgres.drop_database(url)


@pytest.fixture(scope="module")
def caddy(game, tmp_path_factory):
    folder, look_up = tmp_path_factory.mktemp("caddy"), socket.getaddrinfo
    ports = {80: free_port(), 443: free_port()}
    file, log = folder / "Caddyfile", folder / "log"
    authority = folder / "caddy/pki/authorities/local/root.crt"
    changes = {
        "admin off": _ON_LOOPBACK.format(*ports.values()),
        f"game:{IMAGE['CRIBBAGE_PORT']}": f"127.0.0.1:{game.port}",
    }
    file.write_text(changed((ROOT / "deploy/Caddyfile").read_text("utf-8"), changes), "utf-8")
    variables = environment_of("caddy") | {"no_proxy": "*"}
    variables |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))

    def look_up_here(name, number, *rest, **options):
        place = ("127.0.0.1", ports[number]) if name == NAME else (name, number)
        return look_up(*place, *rest, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", look_up_here)
        for name, value in variables.items():
            patch.setenv(name, value)
        with running("caddy", ["run", "--config", file], port=ports[443], log=log):
            eventually(lambda: "certificate obtained" in log.read_text("utf-8"))
            patch.setenv("SSL_CERT_FILE", str(authority))
            trust = ssl.create_default_context(cafile=authority)
            eventually(lambda: _answers(trust))
            yield SimpleNamespace(trust=trust, log=log)


def _answers(trust):
    try:
        return httpx.get(f"{SITE}/healthz", verify=trust, timeout=PATIENCE).is_success
    except httpx.ConnectError:
        return False


def test_only_caddy_can_be_reached_from_outside():
    """The database asks for no password, and the game believes any proxy."""
    assert "network_mode: none" in service("database")
    assert "networks: [inside]" in service("game")
    assert "  inside:\n    internal: true" in COMPOSE
    assert COMPOSE.count("ports:") == service("caddy").count("ports:") == 1


def test_http_leads_to_the_page_and_a_secure_cookie(caddy):
    with httpx.Client(verify=caddy.trust, follow_redirects=True, timeout=PATIENCE) as browser:
        page = browser.get(f"http://{NAME}/lobby")
        assert [step.status_code for step in (*page.history, page)] == [308, 200]
        assert page.url == f"{SITE}/lobby"
        assert "<title>" in page.text
        cookie = browser.post(f"{SITE}/api/v1/guest", headers={"Origin": SITE})
        assert {"Secure", "HttpOnly"} <= set(cookie.headers["set-cookie"].split("; "))


@pytest.mark.skipif(sys.platform != "linux", reason="needs several loopback addresses")
def test_limits_count_each_players_own_address_whatever_they_claim(caddy):
    def browser_at(address):
        return httpx.Client(
            transport=httpx.HTTPTransport(caddy.trust, local_address=address), timeout=PATIENCE
        )

    def arrive(browser, claimed):
        browser.cookies.clear()
        headers = {"X-Forwarded-For": claimed}
        return browser.post(f"{SITE}/api/v1/guest", headers=headers, timeout=60).status_code

    # Each worker counts for itself.
    most = NEW_GUESTS * int(environment_of("game")["CRIBBAGE_WORKERS"])
    with browser_at("127.0.0.2") as one, browser_at("127.0.0.3") as other:
        answers = [arrive(one, f"192.0.2.{n}") for n in range(most + 1)]
        assert set(answers) == {200, 429}
        assert arrive(other, "127.0.0.2") == 200


def test_the_largest_import_gets_through_and_reports_as_it_goes(caddy):
    ann, games, most = Player(SITE), 2000, Config().max_import_bytes
    records = (json.dumps(RECORD | {"players": [f"Ann {n}", "Bob"]}) for n in range(games))
    largest = "".join(line.ljust(most // games - 1) + "\n" for line in records).encode()
    assert len(largest) == most
    with ann.http.stream("POST", "/imports/stream", content=largest) as answer:
        lines = map(json.loads, answer.raise_for_status().iter_lines())
        assert next(lines)["stage"] == "checking"
        # Had Caddy held that line back, the games would be in by now.
        assert ann.http.get("/imports").json()["games"] == []
        *_, last = lines
    assert last["imported"]["new"] == games


def test_two_friends_play_across_a_clean_stop(caddy, game):
    ann, bob = (Player(SITE, name=name).connect() for name in ("Ann", "Bob"))
    meet(ann, bob)
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "play")
    assert health_check(game) == 0

    assert game.stop() == 0
    assert health_check(game) == 1
    assert (
        httpx.get(f"{SITE}/?invite=hush", verify=caddy.trust, timeout=PATIENCE).status_code == 502
    )
    eventually(lambda: '"status":502' in caddy.log.read_text("utf-8"))
    assert "hush" not in caddy.log.read_text("utf-8")

    game.start()
    play_together(ann.connect(), bob.connect(), stop=lambda: ann.view["phase"] == "show")
    assert ann.view["phase"] == bob.view["phase"] == "show"
    assert " ERROR " not in game.output

import json
import socket
from contextlib import suppress

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from cribbage.server.http.static import PAGE
from cribbage.server.limits import address_key
from tests.support.player import PATIENCE, meet, play_together
from tests.support.process import eventually
from tests.support.site import Site

PUBLIC = "https://crib.example.org"


def close_code(player):
    with pytest.raises(ConnectionClosed) as closed:
        list(iter(player.receive, None))
    return closed.value.rcvd.code


def test_the_cookie_is_long_lived_http_only_renewed_and_stored_hashed(site, tmp_path):
    player = site.guest()
    again = player.http.post("/guest")
    assert again.json()["id"] == player.id
    cookie = again.headers["set-cookie"]
    assert cookie.startswith(player.cookie)
    assert all(part in cookie for part in ("HttpOnly", "Max-Age=34560000", "SameSite=lax"))
    assert "Secure" not in cookie
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("cribbage.db*"))
    assert player.id.encode() in stored
    assert player.cookie.split("=")[1].encode() not in stored


def test_without_a_guest_nothing_is_given(site):
    player = site.guest()
    player.cookie = player.http.headers["Cookie"] = player.cookie + "x"
    assert player.http.get("/statistics").status_code == 403
    assert close_code(player.open()) == 4401


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", ""])
def test_another_site_can_neither_write_nor_open_a_socket(site, origin):
    player = site.guest()
    assert player.http.patch("/guest", json={}, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        player.open(origin=origin)
    assert player.http.patch("/guest", json={}, headers={"Origin": site.url}).status_code == 200
    player.open(origin=site.url).expect("welcome")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8121", 200),
        ("[::1]:9", 200),
        ("rebound.example", 403),
        ("127.0.0.1.example", 403),
    ],
)
def test_on_loopback_only_loopback_names_are_answered(site, host, status):
    assert httpx.get(site.url, headers={"Host": host}, timeout=PATIENCE).status_code == status


def test_on_a_network_any_name_is_answered(sqlite_url):
    with Site(sqlite_url, lan=True) as site:
        headers = {"Host": "den.example:8121", "Origin": "http://den.example:8121"}
        assert (
            httpx.post(f"{site.url}/api/v1/guest", headers=headers, timeout=PATIENCE).status_code
            == 200
        )


def test_a_public_url_sets_host_origin_cookie_and_invites(sqlite_url):
    with Site(sqlite_url, public_url=f"{PUBLIC}:443/") as site:

        def visit(host, origin):
            return httpx.post(
                f"{site.url}/api/v1/guest",
                headers={"Host": host, "Origin": origin},
                timeout=PATIENCE,
            )

        assert "Secure" in visit("crib.example.org", PUBLIC).headers["set-cookie"]
        assert visit("crib.example.org", "http://crib.example.org").status_code == 403
        assert visit("other.example.org", PUBLIC).status_code == 403
        player = site.player()
        player.send("make_invite")
        invite = player.expect("invite", local=False)
        assert invite["url"].startswith(f"{PUBLIC}/?invite=")


def test_every_answer_carries_the_strict_policy(site):
    for path in ("/", "/healthz", "/api/v1/nothing"):
        policy = httpx.get(site.url + path, timeout=PATIENCE).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy


@pytest.mark.parametrize(
    "path",
    ["/..%2fapp.py", "/%2fetc%2fhostname.txt", "/a%00.js", "/metrics", "/" + "a" * 5000 + ".js"],
    ids=range(5),
)
def test_only_the_page_is_served(site, path):
    assert httpx.get(site.url + path, timeout=PATIENCE).status_code == 404


def test_the_first_load_is_in_brotli_only_for_those_who_accept_it(site):
    script = next(PAGE.glob("assets/index-*.js"))
    for accepted, encoding in (("gzip, br", "br"), ("gzip, deflate", "gzip")):
        url, headers = f"{site.url}/assets/{script.name}", {"Accept-Encoding": accepted}
        sent = httpx.get(url, headers=headers, timeout=PATIENCE).headers
        assert (sent["content-encoding"], sent["vary"]) == (encoding, "Accept-Encoding")
        assert sent["content-type"].startswith("text/javascript")


def test_a_long_message_is_refused(site):
    player = site.player()
    player.socket.send(" " * 5000)
    assert "4096 bytes" in player.expect("error", code="too_many")["message"]
    assert player.change(name="a" * 5000).status_code == 400
    player.socket.send(" " * 100_000)
    assert close_code(player) == 1009


@pytest.mark.parametrize("settings", [{"levle": "hard"}, {"level": "harder"}, ["level"]])
def test_a_setting_that_is_not_known_is_refused_by_name(site, settings):
    answer = site.guest().change(settings=settings)
    assert (answer.status_code, "settings" in answer.json()["message"]) == (400, True)


@pytest.mark.parametrize("site", [{"max_upload_seconds": 1}], indirect=True)
def test_a_body_that_never_arrives_is_given_up_on(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as raw:
        head = f"PATCH /api/v1/guest HTTP/1.1\r\nHost: localhost\r\nCookie: {site.guest().cookie}"
        raw.sendall(f"{head}\r\nContent-Length: 10\r\n\r\n{{".encode())
        assert raw.recv(12) == b"HTTP/1.1 400"


def test_a_flood_is_refused_and_then_cut_off(sqlite_url):
    with Site(sqlite_url, max_messages_a_second=1) as site:
        player = site.player()
        for _ in range(11):
            player.send("ping")
        assert [player.receive()["type"] for _ in range(11)] == ["pong"] * 10 + ["error"]
        site.pass_time(1)
        assert player.drain() == []
        with suppress(ConnectionClosed):
            for _ in range(12):
                player.send("ping")
        assert close_code(player) == 4429


def test_sockets_and_new_guests_are_limited(sqlite_url):
    limits = {"max_sockets_a_guest": 2, "max_sockets_an_address": 3, "max_new_guests_an_hour": 2}
    with Site(sqlite_url, **limits) as site:
        ann, bob = site.player(), site.player()
        assert httpx.post(f"{site.url}/api/v1/guest", timeout=PATIENCE).status_code == 429
        site.tab(ann)
        assert close_code(site.guest(cookie=bob.cookie).open()) == 4429
        site.drop(bob)
        third = site.guest(cookie=ann.cookie).open()
        assert "too many tabs" in third.expect("error")["message"]
        assert bob.connect().drain() == []


@pytest.mark.parametrize(("public_url", "status"), [(PUBLIC, 200), (None, 429)])
def test_a_forwarded_address_counts_only_behind_a_proxy(sqlite_url, public_url, status):
    with Site(sqlite_url, public_url=public_url, max_new_guests_an_hour=1) as site:
        for address in ("192.0.2.1", "192.0.2.2"):
            answer = httpx.post(
                f"{site.url}/api/v1/guest", headers={"X-Forwarded-For": address}, timeout=PATIENCE
            )
        assert answer.status_code == status


def test_one_ipv6_network_is_one_address():
    assert (
        address_key("2001:db8::1") == address_key("2001:db8::ffff") != address_key("2001:db8:1::1")
    )
    assert address_key("::ffff:192.0.2.1") == "192.0.2.1"


@pytest.mark.parametrize(
    "frame",
    [Frame(Opcode.TEXT, b'{"type":"new_game"}'), Frame(Opcode.PING, b"x" * 125)],
    ids=["text", "ping"],
)
@pytest.mark.full
def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(sqlite_url, frame):
    with Site(sqlite_url, max_messages_a_second=10**6) as site:
        ann, bob, deaf = site.player(), site.player(), site.guest()
        meet(ann, bob)
        with socket.socket() as raw:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            raw.connect(("127.0.0.1", site.port))
            raw.sendall(
                b"GET /api/v1/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                + f"Cookie: {deaf.cookie}\r\n\r\n".encode()
            )
            eventually(lambda: deaf.id in site.services.connections.sessions)
            batch = frame.serialize(mask=True) * 500
            with suppress(ConnectionError):
                for _ in range(400):
                    if deaf.id in site.services.connections.sessions:
                        raw.sendall(batch)
            play_together(ann, bob)
            eventually(lambda: deaf.id not in site.services.connections.sessions)


TYPES = ["act", "new_game", "join_lobby", "use_invite", "challenge", "block", "rematch", "say"]
KEYS = ["game", "after", "action", "kind", "card", "cards", "points", "value", "guest", "code"]
KEYS += ["search", "phrase", "replacing", "on", "name", "settings", "level", "tips_seen"]
ATOMS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())
ATOMS |= st.sampled_from(["play", "discard", "cut", "claim", "5H", "5", "ab", "\0", "\ud800"])
JUNK = st.recursive(
    ATOMS,
    lambda x: st.lists(x, max_size=3) | st.dictionaries(st.sampled_from(KEYS), x, max_size=3),
    max_leaves=5,
)


@pytest.mark.full
def test_junk_gets_an_error_and_never_a_fault(database_url):
    with Site(database_url, max_messages_a_second=10**6) as site:
        player, other = site.player(), site.player()
        meet(player, other)
        play_together(player, other, stop=lambda: player.view["move"] == "discard")
        before = (player.game, player.number)

        @settings(max_examples=120)
        @given(st.sampled_from(TYPES), st.sampled_from(KEYS), JUNK, st.binary())
        def attempt(type, key, junk, raw):
            act = {"type": "act", "game": before[0], "after": before[1]}
            for message in (
                {"type": type, key: junk},
                {"type": "join_lobby", "search": junk},
                {"type": "use_invite", "code": junk},
                act | {"action": junk},
                act | {"action": {"kind": "discard", "cards": junk}},
                act | {"after": junk, "action": {"kind": "go"}},
            ):
                other.socket.send(json.dumps(message))
            other.socket.send(raw)
            assert all(reply.get("code") not in ("failed", "wait") for reply in other.drain())
            for body in (raw, json.dumps({"name": junk}), json.dumps({"settings": {key: junk}})):
                assert other.http.patch("/guest", content=body).status_code < 500
            assert other.http.get(f"/games/{raw.hex()}%00/scores").status_code == 400

        attempt()
        player.drain()
        assert (player.game, player.number) == before

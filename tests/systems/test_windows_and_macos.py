"""What Windows and macOS do differently, as far as any system can stand in for them."""

import asyncio
import errno
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from cribbage import CribbageError
from cribbage.engine.compiler.cache import PACKAGE
from cribbage.server import config
from cribbage.server.process import systems
from cribbage.server.process.ports import taking_port
from cribbage.store.db.connect import read_url
from tests.support.command import cribbage_process
from tests.support.player import PATIENCE, meet, play_together
from tests.support.process import eventually
from tests.support.site import Site

ROOT = Path(__file__).parents[2]


@pytest.fixture
def windows_site(sqlite_url, monkeypatch):
    monkeypatch.setattr(systems, "IS_WINDOWS", True)
    with Site(sqlite_url) as site:
        yield site


def test_windows_serves_on_the_selector_loop_and_sends_each_message_at_once(windows_site):
    assert isinstance(windows_site._loop, asyncio.SelectorEventLoop)
    ann, bob = windows_site.player("Ann"), windows_site.player("Bob")
    meet(ann, bob)
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "show")
    links = [each.transport.get_extra_info("socket") for each in windows_site.sockets]
    assert [bool(link.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for link in links] == [
        True,
        True,
    ]


def test_windows_closes_what_it_cannot_watch_and_keeps_those_who_are_in(windows_site, monkeypatch):
    monkeypatch.setattr(systems, "WINDOWS_CONNECTIONS", 5)
    ann = windows_site.player("Ann")
    with ExitStack() as crowd:
        *_, last = [
            crowd.enter_context(socket.create_connection(("127.0.0.1", windows_site.port), 30))
            for _ in range(8)
        ]
        assert last.recv(1) == b""
        ann.drain()
    eventually(lambda: len(windows_site._server.server_state.connections) < 3)
    windows_site.player("Bob").drain()


def test_a_name_that_windows_allows_no_file_is_not_found(sqlite_url, monkeypatch):
    def stat(path, *, usual=os.stat, **options):
        if "|" in str(path):
            raise OSError(errno.EINVAL, "The filename syntax is incorrect")
        return usual(path, **options)

    monkeypatch.setattr(os, "stat", stat)
    with Site(sqlite_url) as site:
        assert httpx.get(f"{site.url}/assets/a|b.js", timeout=PATIENCE).status_code == 404


@pytest.mark.parametrize(("first", "second"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_is_busy_even_where_it_could_be_bound_a_second_time(first, second):
    with socket.create_server((first, 0)) as running:
        port = running.getsockname()[1]
        with pytest.raises(CribbageError, match="is busy"), taking_port(second, port, "--port"):
            """Nothing fails here, as on macOS and Windows."""


def test_macos_is_asked_for_fewer_open_files_if_it_refuses_many(monkeypatch):
    resource = pytest.importorskip("resource")
    limits = [(256, resource.RLIM_INFINITY)]

    def setrlimit(_, wanted):
        if wanted[0] > 24_576:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    systems.allow_many_sockets()
    assert limits[-1] == (10_240, resource.RLIM_INFINITY)


def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch):
    folder = tmp_path / "José 100%41 why?"
    monkeypatch.setattr(config, "user_data_path", lambda *_, **__: folder)
    assert read_url(config.default_database()).database == str(folder / "cribbage.db")


@pytest.mark.full
@pytest.mark.parametrize("command", ["--help", "score", "replay", "review", "verify", "discard"])
def test_commands_depend_on_no_default_encoding(tmp_path, command):
    """Windows gives files and pipes a code page, which has no suits and few alphabets."""
    sample = "fair-deal.json" if command == "verify" else "one-deal.json"
    record = tmp_path / "game.json"
    record.write_bytes((ROOT / "tests/data" / sample).read_bytes().replace(b"Ann", "Аня".encode()))
    cards = ["5♣", "5♦", "5♥", "J♠", "5♠"]
    given = {"--help": [], "score": cards, "discard": [*cards, "2♣", "--dealer"]}
    done = cribbage_process(
        command,
        *given.get(command, [record]),
        PYTHONIOENCODING="ascii",
        PYTHONWARNDEFAULTENCODING="1",
        PYTHONWARNINGS="always::EncodingWarning",
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.strip()
    assert str(PACKAGE) not in done.stderr, "a warning names the project's own code"


@pytest.mark.full
def test_the_source_uses_nothing_that_windows_lacks():
    # Only the standard library differs, and reading every other one takes most of a minute.
    alone = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
    options = ["--platform=win32", "--cache-dir=.mypy_cache/win32", "--disable-error-code=has-type"]
    command = [sys.executable, "-m", "mypy", *alone, *options, "src"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout

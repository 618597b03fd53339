import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from benchmarks.serving import free_port
from cribbage.server.process.addresses import lan_hosts
from tests.support.command import cribbage_process, refusal
from tests.support.player import PATIENCE, Player
from tests.support.process import ServerProcess, eventually


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG_DATA_HOME")
@pytest.mark.full
def test_the_bare_command_serves_from_the_data_folder_and_opens_a_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    port = free_port()
    env = {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser), "CRIBBAGE_PORT": str(port)}
    with subprocess.Popen([sys.executable, "-m", "cribbage"], env=os.environ | env) as server:
        try:
            url = eventually(lambda: opened.exists() and opened.read_text().strip())
            assert url == f"http://127.0.0.1:{port}"
            assert "Chickadee Hill" in httpx.get(url, timeout=PATIENCE).text
            assert httpx.get(f"{url}/healthz", timeout=PATIENCE).status_code == 200
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0
    assert (tmp_path / "chickadee-cribbage/cribbage.db").exists()


@pytest.mark.full
def test_lan_prints_an_address_and_a_qr_code(tmp_path):
    with ServerProcess(tmp_path, options=["--lan"]) as server:
        eventually(lambda: "Ctrl+C" in server.output)
    if hosts := lan_hosts():
        assert f"http://{hosts[0]}:{server.port}" in server.output
        assert server.output.count("█") > 50
    else:
        assert "on no network" in server.output


@pytest.mark.full
def test_metrics_have_a_port_of_their_own(tmp_path):
    port = free_port()
    with ServerProcess(tmp_path, metrics_port=port) as server:
        player = Player(server.url).connect()
        player.new_game()
        player.move()
        player.drain()
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", timeout=PATIENCE).text
        assert httpx.get(f"{server.url}/metrics", timeout=PATIENCE).status_code == 404
    for line in ("sockets 1.0", "tables 1.0", "action_seconds_count 1.0", "database_up 1.0"):
        assert f"\ncribbage_{line}\n" in metrics


@pytest.mark.full
def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_is_gone(tmp_path):
    with ServerProcess(tmp_path) as first:
        (tmp_path / "link.db").symlink_to("cribbage.db")
        for database in (first.database, f"sqlite:///{tmp_path / 'link.db'}"):
            said = refusal("serve", "--port", 0, "--database", database)
            assert "another server is using it" in said
        assert httpx.get(f"{first.url}/healthz", timeout=PATIENCE).status_code == 200
        first.kill()
        assert httpx.get(f"{first.start().url}/healthz", timeout=PATIENCE).status_code == 200


@pytest.mark.full
def test_a_busy_port(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        said = refusal("serve", "--port", port, "--database", sqlite_url, run=cribbage_process)
    assert f"port {port} is busy" in said


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("mysql://localhost/cribbage", "sqlite:///FILE or postgresql://"),
        ("sqlite:///{folder}", "it is a folder"),
        ("sqlite:///{folder}/file/cribbage.db", "File exists"),
        ("sqlite:///{folder}/file", "it is damaged"),
        ("sqlite:///~nobody-of-that-name/x.db", "no home folder for ~nobody-of-that-name"),
        ("sqlite:///{folder}/a%00b.db", "cannot hold %00"),
        ("postgresql://ann:hush@127.0.0.1:{port}/cribbage", "ann:***@"),
    ],
)
def test_an_unusable_database(tmp_path, database, cause):
    (tmp_path / "file").write_text("Shopping: oats, tea, maple syrup.\n" * 9)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        database = database.format(folder=tmp_path, port=deaf.getsockname()[1])
        assert cause in refusal("serve", "--port", 0, "--database", database)


def test_a_bad_setting_is_named():
    assert "--port cannot be 70000" in refusal("serve", "--port", 70000)
    assert "CRIBBAGE_MAX_GAMES cannot be 'lots'" in refusal("serve", CRIBBAGE_MAX_GAMES="lots")
    assert "'bogus' does not" in refusal("serve", CRIBBAGE_TRUSTED_PROXIES="10.0.0.0/8, bogus")
    assert "must have no path" in refusal("serve", "--public-url", "https://example.org/crib")

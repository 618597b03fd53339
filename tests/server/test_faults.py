"""Real processes with games in progress, and something going wrong."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import httpx
import psutil
import pytest

from benchmarks.bots import OPEN_DOORS
from benchmarks.crashes import Crowd, crash, restart
from cribbage.server.process import in_child
from tests.support import quick
from tests.support.player import PATIENCE, Player, meet, play_together
from tests.support.process import ServerProcess, eventually
from tests.support.site import Site


def play_through(urls, database, trouble):
    """`trouble(crowd)` runs in a thread while the games go on."""
    crowd = Crowd(urls)

    async def run():
        async with crowd.playing(matches=3, against_quincy=2):
            await crowd.all_play_on()
            await asyncio.to_thread(trouble, crowd)
            await crowd.all_play_on()

    asyncio.run(run())
    assert crowd.audit(database) == []
    return crowd


@pytest.mark.full
def test_kill_9_loses_and_doubles_nothing(tmp_path):
    with ServerProcess(tmp_path, **OPEN_DOORS) as server:
        crowd = asyncio.run(crash(server.url, [lambda: restart(server)] * 3, matches=4))
    assert crowd.audit(server.database) == []

    with closing(sqlite3.connect(tmp_path / "cribbage.db")) as file, file:
        file.execute("DELETE FROM actions WHERE number = 4")
    assert crowd.audit(server.database), "the audit can fail"


@contextmanager
def two_servers(tmp_path, database):
    servers = [ServerProcess(tmp_path / name, database, **OPEN_DOORS) for name in "ab"]
    try:
        # Both at once, on an empty database, so that they race to migrate it.
        for server in servers:
            server.launch()
        yield [server.wait_until_open() for server in servers]
    finally:
        for server in servers:
            server.kill()


@pytest.mark.full
def test_when_one_of_two_servers_dies_its_players_go_on_at_the_other(tmp_path, postgres_url):
    with two_servers(tmp_path, postgres_url) as servers:
        play_through([s.url for s in servers], postgres_url, lambda _: servers[0].kill())


@pytest.mark.full
def test_postgresql_restarts(tmp_path, postgres, postgres_url):
    def trouble(crowd):
        postgres.kill()
        try:
            eventually(lambda: crowd.waits)
            eventually(
                lambda: httpx.get(f"{servers[0].url}/healthz", timeout=PATIENCE).status_code == 503
            )
        finally:
            postgres.start()

    with two_servers(tmp_path, postgres_url) as servers:
        play_through([server.url for server in servers], postgres_url, trouble)
        assert "Traceback" not in servers[0].output + servers[1].output


@pytest.mark.full
def test_postgresql_freezes(tmp_path, postgres, postgres_url):
    def freeze(crowd):
        with postgres.frozen():
            eventually(
                lambda: httpx.get(f"{server.url}/healthz", timeout=PATIENCE).status_code == 503
            )
            eventually(lambda: crowd.waits)
            assert httpx.post(f"{server.url}/api/v1/guest", timeout=60).json()["code"] == "wait"
        eventually(lambda: httpx.get(f"{server.url}/healthz", timeout=PATIENCE).status_code == 200)

    with ServerProcess(tmp_path, postgres_url, **OPEN_DOORS) as server:
        play_through([server.url], postgres_url, freeze)
        assert "did not answer in time" in server.output
        assert "Traceback" not in server.output


def test_an_engine_that_cannot_be_loaded_is_not_healthy(sqlite_url, monkeypatch):
    monkeypatch.setattr(in_child, "warm_up", lambda: 1 / 0)
    with Site(sqlite_url, patchable=True) as site:
        eventually(
            lambda: "engine could not" in httpx.get(f"{site.url}/healthz", timeout=PATIENCE).text
        )


def nothing_is_acknowledged(crowd):
    eventually(lambda: crowd.waits >= len(crowd.bots))
    numbers, waits = [bot.number for bot in crowd.bots], crowd.waits
    eventually(lambda: crowd.waits > waits)
    assert [bot.number for bot in crowd.bots] == numbers


@pytest.mark.full
def test_the_database_is_locked(tmp_path):
    def lock(crowd):
        with closing(sqlite3.connect(tmp_path / "cribbage.db", timeout=60)) as file:
            file.execute("BEGIN IMMEDIATE")
            nothing_is_acknowledged(crowd)

    with ServerProcess(tmp_path, **OPEN_DOORS) as server:
        play_through([server.url], server.database, lock)
        assert "database is locked" in server.output


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux")
@pytest.mark.full
def test_the_disk_is_full(tmp_path):
    def fill(crowd):
        # From now on the kernel refuses this process any write past a file's first byte.
        process = psutil.Process(server.process.pid)
        was = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (1, was[1]))
        nothing_is_acknowledged(crowd)
        process.rlimit(psutil.RLIMIT_FSIZE, was)

    with ServerProcess(tmp_path, **OPEN_DOORS) as server:
        play_through([server.url], server.database, fill)


@pytest.mark.full
def test_sigterm_stops_cleanly_and_the_games_go_on_afterwards(tmp_path):
    def restart(_):
        assert server.stop() == 0
        server.start()

    with ServerProcess(tmp_path, **OPEN_DOORS) as server:
        play_through([server.url], server.database, restart)
        assert "Stopped. Every game is saved." in server.output
        assert "Traceback" not in server.output


DAMAGE = [
    "UPDATE actions SET action = 'junk' WHERE game_id = ? AND number = 2",
    "UPDATE actions SET action = CAST(x'ff' AS TEXT) WHERE game_id = ? AND number = 2",
    """UPDATE actions SET action = '{"kind":"go"}' WHERE game_id = ? AND number = 2""",
    "DELETE FROM actions WHERE game_id = ? AND number = 2",
    "UPDATE games SET rules = '{' WHERE id = ?",
    "UPDATE games SET opponent = 'nobody' WHERE id = ?",
    "DELETE FROM seats WHERE game_id = ? AND seat = 1",
]


@pytest.mark.parametrize("damage", quick.first(1, DAMAGE), ids=range(len(DAMAGE)))
@pytest.mark.parametrize("damaged", ["quincy_game", "match"])
def test_one_unreadable_game_does_not_take_down_the_others(tmp_path, sqlite_url, damage, damaged):
    with Site(sqlite_url) as site:
        ann, bob = site.player(), site.player()
        games = {"quincy_game": ann.new_game()["game"]}
        ann.play_until(lambda view: view["move"] == "play")
        meet(ann, bob)
        play_together(ann, bob, stop=lambda: ann.view["move"] == "play")
        games["match"] = ann.game
        site.drop(ann)
        site.drop(bob)
        with closing(sqlite3.connect(tmp_path / "cribbage.db")) as file, file:
            file.execute(damage, [games[damaged]])
        welcome = ann.connect().latest["welcome"]
        assert {name: welcome[name] for name in games} == games | {damaged: None}
        ann.expect("error", code="unreadable", request=None, game=games[damaged])
        assert ann.http.get("/statistics").status_code == 200
        assert ann.http.get(f"/games/{games[damaged]}/scores").status_code < 500
        site.pass_time(61)
        ann.new_game()
        ann.move()


def test_a_table_lost_while_running_is_logged_once(site, tmp_path, caplog):
    ann = site.player()
    with closing(sqlite3.connect(tmp_path / "cribbage.db")) as file:
        file.execute("DROP TABLE actions")
    for _ in range(2):
        ann.send("new_game")
        ann.expect("error", code="wait")
    assert caplog.text.count("could not be read (no such table: actions)") == 1


@pytest.mark.full
def test_tokens_are_never_logged(tmp_path):
    with ServerProcess(tmp_path) as server:
        player = Player(server.url).connect()
        player.new_game()
        player.new_game(replacing=player.game)
        player.socket.send(player.cookie)
        player.expect("error")
        server.stop()
    assert "abandoned" in server.output
    assert player.cookie.split("=")[1] not in server.output

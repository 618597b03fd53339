"""`cribbage serve --workers`."""

import signal
import socket

import psutil
import pytest

from tests.support.command import refusal
from tests.support.player import Player, meet, play_together
from tests.support.process import ServerProcess, eventually, has_ended


def sockets_held(worker, port):
    return sum(
        each.laddr.port == port and each.status == psutil.CONN_ESTABLISHED
        for each in worker.net_connections()
    )


def test_sqlite_is_refused_with_the_reason(sqlite_url):
    said = refusal("serve", "--port", 0, "--workers", 2, "--database", sqlite_url)
    assert "--workers 2 needs PostgreSQL" in said


@pytest.mark.full
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
def test_workers_share_a_port_are_restarted_and_end_with_their_parent(tmp_path, postgres_url, stop):
    with ServerProcess(tmp_path, postgres_url, options=["--workers", "2"]) as server:
        assert server.output.count("is open at") == 1
        # While one is held still, the other takes every caller.
        players = []
        for resting in server.workers:
            resting.suspend()
            players.append(Player(server.url).connect())
            resting.resume()
        assert all(sockets_held(worker, server.port) for worker in server.workers)
        ann, bob = players
        meet(ann, bob)
        play_together(ann, bob, stop=lambda: ann.number == 4)

        dying = server.workers[1]
        its_own = dying.children(recursive=True)
        dying.kill()
        ann.connect()
        play_together(ann, bob, stop=lambda: ann.number == 8)
        eventually(lambda: len(server.workers) == 2 and dying not in server.workers)
        assert "Worker 2 has stopped (signal 9), and is started again." in server.output

        everything = server.processes + its_own
        server.process.send_signal(stop)
        assert server.process.wait(30) == (0 if stop == signal.SIGINT else -stop)
        eventually(lambda: all(map(has_ended, everything)))
        assert ("Every game is saved" in server.output) == (stop == signal.SIGINT)
        assert "Traceback" not in server.output


@pytest.mark.full
def test_a_worker_that_cannot_start_says_why(tmp_path, postgres_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = ServerProcess(
            tmp_path, postgres_url, workers=2, metrics_port=taken.getsockname()[1]
        )
        with (
            pytest.raises(RuntimeError, match=r"worker \d could not start: port \d+ is busy"),
            server,
        ):
            pass


@pytest.mark.full
def test_the_sockets_process_never_loads_the_engine(tmp_path):
    with ServerProcess(tmp_path) as server:
        player = Player(server.url).connect()
        player.new_game()
        player.play_until(lambda view: view["move"] == "discard")
        player.act("hint")
        player.expect("hint")
        player.play_until()
        assert player.http.get(f"/games/{player.game}/review").is_success
        sockets, *children = (
            any("numpy" in each.path for each in process.memory_maps())
            for process in server.processes
        )
    assert not sockets
    assert any(children)

"""Servers that reach PostgreSQL through PgBouncer, set up from the guide's own text."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from sqlalchemy import make_url, text

from benchmarks.serving import free_port
from cribbage.store.db.connect import open_database
from tests.hosting.guide import block, running
from tests.support.command import cribbage, cribbage_process, refusal
from tests.support.player import Player, meet, play_together
from tests.support.process import ServerProcess, eventually

pytestmark = pytest.mark.full


class PgBouncer:
    def __init__(self, folder, database):
        self._folder, self._database, self._port = folder, database, free_port()
        command = block("127.0.0.1:6432", {"6432": self._port})
        self.url = command.split()[-1]

    @contextmanager
    def running(self, mode="session"):
        users, settings = self._folder / "userlist.txt", self._folder / "pgbouncer.ini"
        users.write_text('"cribbage" "hush"\n', "utf-8")
        changes = {
            "db.example.org": self._database.host,
            "5432": self._database.port,
            "dbname=cribbage": f"dbname={self._database.database}",
            "6432": self._port,
            "/etc/pgbouncer/userlist.txt": users,
            "pool_mode = session": f"pool_mode = {mode}",
        }
        settings.write_text(block("[pgbouncer]", changes) + "unix_socket_dir =\n", "utf-8")
        # It refuses to run as root.
        account = ["--user=nobody"] if os.geteuid() == 0 else []
        for path in (self._folder, users, settings) if account else ():
            shutil.chown(path, "nobody")
        with running("pgbouncer", [*account, settings], port=self._port, log=self._folder / "log"):
            yield


@pytest.fixture
def pooler(postgres_url, monkeypatch):
    database = make_url(postgres_url)
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        if not connection.execute("SELECT 1 FROM pg_roles WHERE rolname = 'cribbage'").fetchone():
            connection.execute("CREATE ROLE cribbage LOGIN")
        connection.execute(f"ALTER DATABASE {database.database} OWNER TO cribbage")
    monkeypatch.setenv("PGPASSWORD", "hush")
    # Not pytest's folder, which only its own account may enter.
    with TemporaryDirectory() as folder:
        yield PgBouncer(Path(folder), database)


def test_a_match_is_played_across_two_servers(pooler, tmp_path):
    with (
        pooler.running(),
        ServerProcess(tmp_path / "one", pooler.url) as one,
        ServerProcess(tmp_path / "two", pooler.url) as two,
    ):
        ann, bob = Player(one.url, name="Ann").connect(), Player(two.url, name="Bob").connect()
        meet(ann, bob)
        # A phrase is not stored, so it arrives only if the other server is listening.
        ann.send("say", game=ann.game, phrase="hello")
        bob.expect("said", phrase="hello")
        play_together(ann, bob)
        assert ann.view["result"] == bob.view["result"]
        assert ann.view["result"]["ending"] == "pegged_out"
        assert ann.id in cribbage("guest", "find", "Ann", "--database", pooler.url).stdout
        assert " ERROR " not in one.output + two.output


def test_the_lock_timeouts_reach_postgresql(pooler):
    with pooler.running():
        engine = open_database(pooler.url)
        with engine.connect() as connection:
            assert connection.scalar(text("SHOW lock_timeout")) == "5s"
            assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "10s"
        engine.dispose()


def test_play_goes_on_after_pgbouncer_restarts(pooler, tmp_path):
    def health():
        return ann.http.get(f"{server.url}/healthz").status_code

    server = ServerProcess(tmp_path, pooler.url)
    with ExitStack() as stopping:
        with pooler.running():
            ann = Player(stopping.enter_context(server).url).connect()
            ann.new_game()
            ann.play_until(lambda view: view["move"] == "play")
        eventually(lambda: health() == 503)
        with pooler.running():
            eventually(lambda: health() == 200)
            eventually(lambda: ann.http.get("/games").is_success)
            assert ann.connect().play_until()["result"]["ending"] == "pegged_out"


@pytest.mark.parametrize(
    ("mode", "cause"),
    [("transaction", "Set pool_mode = session"), ("statement", "in statement pooling mode")],
)
def test_the_other_modes_are_refused_at_the_start(pooler, mode, cause):
    with pooler.running(mode):
        assert cause in refusal(
            "serve", "--port", 0, "--database", pooler.url, run=cribbage_process
        )

"""Empty databases for tests: a SQLite file, or a database in a throwaway PostgreSQL."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

from scripts.tools import find_postgres
from scripts.unpack import environment_for

_reserved = []


def free_port():
    """A port that nothing else is given, even while its server is stopped."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    # Only Linux lets a server listen on a port that is held like this.
    if sys.platform == "linux":
        _reserved.append(holder)
    else:
        holder.close()
    return port


def required(program, name):
    """A program that is missing skips its tests, but under CI fails them."""
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return program


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="cribbage-postgres-"))
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=test", "--no-sync", "--locale=C", "-EUTF8")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        options = {"user": self._user, "cwd": self._folder, "env": environment_for(self._programs)}
        subprocess.run(command, check=True, capture_output=True, **options)

    def start(self):
        # fsync guards only against the machine's own crash.
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    def stop(self):
        """As in a crash: it recovers from its log at the next start."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @contextmanager
    def frozen(self):
        """As on a stalled disk: it keeps its connections, and answers nothing."""
        first = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        first.suspend()
        processes = [first, *first.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self, encoding="UTF8"):
        name, address = f"t{secrets.token_hex(6)}", f"postgresql://test@127.0.0.1:{self._port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return f"{address}/{name}"

    def drop_database(self, url):
        address, _, name = url.rpartition("/")
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def postgres():
    """One for each of pytest's workers, as a test may stop it."""
    server = Postgres(required(find_postgres(), "PostgreSQL"))
    server.start()
    yield server
    server.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'cribbage.db'}"


@pytest.fixture
def postgres_url(postgres):
    yield (url := postgres.new_database())
    # Left to the end, their files have reached the disk, and take up to a minute to remove.
    postgres.drop_database(url)


@pytest.fixture(
    params=[
        pytest.param("sqlite_url", id="sqlite"),
        pytest.param("postgres_url", id="postgresql", marks=pytest.mark.full),
    ]
)
def database_url(request):
    return request.getfixturevalue(request.param)

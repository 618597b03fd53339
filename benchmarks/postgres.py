"""A throwaway PostgreSQL on loopback, which can be killed and started again."""

import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from benchmarks.serving import eventually, free_port, total
from scripts.tools import find_postgres
from scripts.unpack import environment_for


class Postgres:
    _process: subprocess.Popen[bytes]

    def __init__(self, programs: Path, *, fsync: bool) -> None:
        """`fsync` guards only against the machine's own crash, but is most of a commit's time."""
        self._programs, self._fsync = programs, fsync
        self._folder = Path(tempfile.mkdtemp(prefix="cribbage-postgres-"))
        self._port = free_port()
        self._address = f"postgresql://test@127.0.0.1:{self._port}"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        options = "--auth=trust", "--username=test", "--no-sync", "--locale=C", "-EUTF8"
        if self._launch("initdb", *options).wait():
            raise self._failure()

    @property
    def processes(self) -> list[psutil.Process]:
        first = psutil.Process(self._process.pid)
        return [first, *first.children()]

    def cpu_seconds(self) -> float:
        return total(self.processes, lambda process: sum(process.cpu_times()[:4]))

    def start(self) -> None:
        address = "-p", str(self._port), "-h", "127.0.0.1", "-k", str(self._folder)
        self._process = self._launch("postgres", *address, f"--fsync={self._fsync}")
        eventually(self._answers)

    def kill(self) -> None:
        """`kill -9`, of every process. It recovers from its log at the next start."""
        first, *others = self._suspend()
        for process in (*others, first):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()
        eventually(lambda: not total(others, lambda each: each.status() != psutil.STATUS_ZOMBIE))

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """As on a stalled disk: it keeps its connections, and answers nothing."""
        processes = self._suspend()
        try:
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def remove(self) -> None:
        # Unlike a kill, this gives back its shared memory.
        self._launch("pg_ctl", "stop", "--no-wait", "--mode=immediate").wait()
        self._process.wait()
        shutil.rmtree(self._folder)

    def new_database(self, encoding: str = "UTF8") -> str:
        name = f"t{secrets.token_hex(6)}"
        self._execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return f"{self._address}/{name}"

    def drop_database(self, url: str) -> None:
        self._execute(f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} WITH (FORCE)")

    def _launch(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(
                [self._programs / program, "-D", self._folder / "data", *arguments],
                stdout=log,
                stderr=log,
                user=self._user,
                cwd=self._folder,
                env=environment_for(self._programs),
            )

    def _suspend(self) -> list[psutil.Process]:
        # The first one first, so that it starts no more.
        psutil.Process(self._process.pid).suspend()
        for process in (processes := self.processes):
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        return processes

    def _answers(self) -> bool:
        if self._process.poll() is not None:
            raise self._failure()
        with suppress(psycopg.OperationalError):
            self._execute("SELECT 1")
            return True
        return False

    def _execute(self, statement: str) -> None:
        with psycopg.connect(f"{self._address}/postgres", autocommit=True) as connection:
            connection.execute(statement.encode())

    def _failure(self) -> RuntimeError:
        return RuntimeError(f"PostgreSQL stopped: {(self._folder / 'log').read_text()}")


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    """With its usual settings, for a benchmark."""
    if not (programs := find_postgres()):
        raise SystemExit("PostgreSQL is not installed. ./check --full installs it.")
    server = Postgres(programs, fsync=True)
    server.start()
    try:
        yield server
    finally:
        server.remove()

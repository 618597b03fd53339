"""Several servers behind one port, each a process, and the parent that keeps them running.

uvicorn's own supervisor cannot give each a metrics port, or say why one could not start.
"""

import logging
import multiprocessing
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from cribbage.rules.errors import CribbageError
from cribbage.server.config import Config
from cribbage.server.process.server import Server, run_server
from cribbage.store.db.connect import open_database, read_url

log = logging.getLogger("cribbage")

_LOOK_EVERY_SECONDS = 0.05
_LEAST_LIFE_SECONDS = 2
_STOPPING_SECONDS = 8
_READY = ""


def set_up_logging(prefix: str = "") -> None:
    form = f"%(asctime)s %(levelname)s {prefix}%(message)s"
    logging.basicConfig(format=form, level=logging.WARNING)
    log.setLevel(logging.INFO)


def require_fit(config: Config) -> None:
    if config.workers > 1 and read_url(config.database).drivername == "sqlite":
        raise CribbageError(
            f"--workers {config.workers} needs PostgreSQL: on SQLite, one process cannot hear of "
            "another's moves. Leave it out, or give --database postgresql://..."
        )


def supervise(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # Refused or migrated once, here.
    open_database(config.database).dispose()
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda caught, _: signals.append(caught))
    workers = [_Worker(config, listener, place) for place in range(config.workers)]
    has_opened = False
    try:
        while not signals:
            for place, worker in enumerate(workers):
                if cause := worker.cause_of_death():
                    if not has_opened:
                        raise CribbageError(f"worker {place + 1} could not start: {cause}")
                    log.error("Worker %d has stopped (%s), and is started again.", place + 1, cause)
                    workers[place] = _Worker(config, listener, place)
            if not has_opened and all(worker.is_ready for worker in workers):
                has_opened = True
                on_ready()
            time.sleep(_LOOK_EVERY_SECONDS)
    finally:
        listener.close()
        _stop(workers)


class _Worker:
    def __init__(self, config: Config, listener: socket.socket, place: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        """Closing it asks the worker to stop, so it stops too if this process is killed."""
        self.process = context.Process(target=_work, args=(config, listener, place, theirs))
        self.process.start()
        theirs.close()
        self._started = time.monotonic()
        self._said: str | None = None

    @property
    def is_ready(self) -> bool:
        return self._said == _READY

    def cause_of_death(self) -> str | None:
        """Not before its least life is up, so that one which cannot start is not hurried."""
        code = self.process.exitcode
        with suppress(EOFError, OSError):
            while self.pipe.poll():
                self._said = self.pipe.recv()
        if code is None or time.monotonic() < self._started + _LEAST_LIFE_SECONDS:
            return None
        return self._said or (f"signal {-code}" if code < 0 else f"exit code {code}")


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.pipe.close()
    until = time.monotonic() + _STOPPING_SECONDS
    for worker in workers:
        worker.process.join(max(until - time.monotonic(), 0))
        worker.process.kill()


def _work(config: Config, listener: socket.socket, place: int, pipe: Connection) -> None:
    def stop_when_asked(server: Server) -> None:
        with suppress(EOFError, OSError):
            pipe.send(_READY)
            pipe.recv()
        server.should_exit = True

    def on_ready(server: Server) -> None:
        threading.Thread(target=stop_when_asked, args=(server,), daemon=True).start()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_up_logging(f"[worker {place + 1}] ")
    metrics_port = config.metrics_port and config.metrics_port + place
    try:
        run_server(config.model_copy(update={"metrics_port": metrics_port}), listener, on_ready)
    except CribbageError as error:
        with suppress(OSError):
            pipe.send(str(error))

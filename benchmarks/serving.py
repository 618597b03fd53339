"""A real `cribbage serve` process on loopback, which can be killed and started again."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

import psutil

T = TypeVar("T")

_reserved: list[socket.socket] = []


def free_port() -> int:
    """A port that nothing else is given, even while its server is stopped."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port: int = holder.getsockname()[1]
    # Only Linux lets a server listen on a port that is held like this.
    if sys.platform == "linux":
        _reserved.append(holder)
    else:
        holder.close()
    return port


def eventually(condition: Callable[[], T | None], seconds: float = 180) -> T:
    """Wait for a condition, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("it never happened")
        time.sleep(0.02)
    return value


def total(processes: Sequence[psutil.Process], measure: Callable[[psutil.Process], float]) -> float:
    found = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += measure(process)
    return found


class ServerProcess:
    process: subprocess.Popen[bytes]
    program: Sequence[str] = ("cribbage", "serve", "--no-browser")

    def __init__(
        self,
        folder: Path,
        database: str | None = None,
        options: Sequence[str] = (),
        **settings: object,
    ) -> None:
        """`settings` become CRIBBAGE_* variables."""
        folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{folder / 'cribbage.db'}"
        self.port = 0
        self._options = options
        self._log = folder / "server.log"
        self._printed = 0
        self.environment = {
            f"CRIBBAGE_{name.upper()}": str(value) for name, value in settings.items()
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    @property
    def processes(self) -> list[psutil.Process]:
        """The one that was started, and all that it has started."""
        first = psutil.Process(self.process.pid)
        return [first, *first.children(recursive=True)]

    @property
    def workers(self) -> list[psutil.Process]:
        """With `--workers`, the oldest first."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                found += [child] * ("--multiprocessing-fork" in child.cmdline())
        return sorted(found, key=lambda each: (each.create_time(), each.pid))

    def cpu_seconds(self) -> float:
        return total(self.processes, lambda process: sum(process.cpu_times()[:2]))

    def memory(self) -> float:
        return total(self.processes, lambda process: process.memory_info().rss)

    def launch(self) -> None:
        self._printed = len(self.output)
        command = [sys.executable, "-m", *self.program, *self._options]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), "--database", self.database],
                stdout=log,
                stderr=log,
                env=os.environ | self.environment,
            )

    def wait_until_open(self) -> Self:
        def greeting() -> re.Match[str] | None:
            if self.process.poll() is not None:
                raise RuntimeError(f"the server stopped: {self.output}")
            return re.search(r"open at http://\S+:(\d+)\n", self.output[self._printed :])

        self.port = int(eventually(greeting)[1])
        return self

    def start(self) -> Self:
        """On the same port as before, if it has run before."""
        self.launch()
        return self.wait_until_open()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(timeout=30)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()

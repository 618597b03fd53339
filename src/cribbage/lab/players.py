"""Who can sit in the arena: Quincy's levels, the yardsticks, and other people's engines."""

import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeAlias

from cribbage.competition.match import WINS_ALONE
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.protocol import read_answer, write_request
from cribbage.engine.quincy import choose
from cribbage.lab.processes import ending_descendants
from cribbage.lab.yardsticks import at_random, book, greedy
from cribbage.rules.cards import Card
from cribbage.rules.errors import CribbageError

Player: TypeAlias = Callable[[Position, int], tuple[Card, ...]]
"""Given a position and a seed, the cards to throw or lay."""

OUTSIDE = "cmd:"
_LONGEST_ANSWER = 65_536
_STARTING = 6
"""A first answer may take this many times the limit, as the engine may have tables to make."""


class MatchStopped(CribbageError):
    """An engine crashed, hung or broke the rules."""


def _quincy(level: Level, position: Position, seed: int) -> tuple[Card, ...]:
    return choose(position, level, seed)


def _master_for_wins(position: Position, seed: int) -> tuple[Card, ...]:
    return choose(replace(position, stakes=WINS_ALONE), Level.master, seed)


BUILT_IN: dict[str, Player] = {
    **{level.value: partial(_quincy, level) for level in Level},
    "master-for-wins": _master_for_wins,
    "random": at_random,
    "greedy": greedy,
    "book": book,
}


def require_player(name: str) -> None:
    if name.startswith(OUTSIDE):
        _command(name)
    elif name not in BUILT_IN:
        raise CribbageError(f"{name!r} is not a player: use {', '.join(BUILT_IN)} or cmd:COMMAND")


@contextmanager
def seated(name: str, patience: float) -> Iterator[Player]:
    """An outside engine has `patience` seconds for each answer, and is ended afterwards."""
    if name in BUILT_IN:
        yield BUILT_IN[name]
        return
    engine = _OutsideEngine(name, patience)
    try:
        yield engine.ask
    finally:
        engine.close()


def _command(name: str) -> list[str] | str:
    text = name.removeprefix(OUTSIDE).strip()
    if not text:
        raise CribbageError("cmd: needs a command after it")
    try:
        return text if os.name == "nt" else shlex.split(text)
    except ValueError as error:
        raise CribbageError(f"cannot read {name!r}: {str(error).lower()}") from error


class _OutsideEngine:
    def __init__(self, name: str, patience: float) -> None:
        self._name, self._patience, self._wait = name, patience, _STARTING * patience
        pipe = subprocess.PIPE
        try:
            # In a group of its own, so that whatever a wrapper script starts ends with it.
            self._process = subprocess.Popen(
                _command(name), stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise MatchStopped(f"cannot start {name}: {error.strerror}") from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._converse, daemon=True).start()

    def ask(self, position: Position, seed: int) -> tuple[Card, ...]:
        self._requests.put(write_request(position).encode() + b"\n")
        try:
            line = self._answers.get(timeout=self._wait)
        except Empty:
            raise MatchStopped(f"{self._name} gave no answer in {self._wait:g} s") from None
        self._wait = self._patience
        if not line:
            raise MatchStopped(f"{self._name} {self._how_it_ended()} without answering")
        try:
            return read_answer(line.decode(errors="replace"))
        except CribbageError as error:
            raise MatchStopped(f"{self._name} gave a bad answer: {error}") from error

    def close(self) -> None:
        self._requests.put(b"")
        try:
            with ending_descendants(self._process.pid), suppress(subprocess.TimeoutExpired):
                self._process.wait(timeout=1)
        finally:  # Even if that wait is interrupted.
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _converse(self) -> None:
        """Pipes can block either way, so they are left to this thread."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError), self._process.stdout as out, self._process.stdin as to:
            while request := self._requests.get():
                to.write(request)
                to.flush()
                self._answers.put(out.readline(_LONGEST_ANSWER))
        self._answers.put(b"")

    def _how_it_ended(self) -> str:
        try:
            return f"exited with code {self._process.wait(timeout=1)}"
        except subprocess.TimeoutExpired:
            return "closed its input or output"

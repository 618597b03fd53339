"""The child's side of `children.py`. It is imported there, so it imports little."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from cribbage.engine.warmup import compile_for_more, warm_up

_SLICE_SECONDS = 0.03
_NICENESS = 5

_streams: dict[str, Iterator[Any] | Exception] = {}


def settle_in(is_urgent: bool) -> None:
    # Ctrl+C reaches every process in the terminal, and the parent decides who stops when.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_ends(lambda: os._exit(1))
    if not is_urgent and sys.platform != "win32":
        os.nice(_NICENESS)


def when_parent_ends(then: Callable[[], object]) -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            then()

    threading.Thread(target=wait, daemon=True).start()


def load_engine() -> None:
    warm_up()


def load_every_engine() -> None:
    warm_up()
    threading.Thread(target=compile_for_more, daemon=True).start()


def begin(
    job: str, work: Callable[..., Iterator[Any]], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> None:
    _streams[job] = work(*args, **kwargs)


def take_some(job: str) -> list[Any]:
    """Empty at the end. An error is raised only after all that came before it has been taken."""
    if isinstance(stream := _streams[job], Exception):
        raise stream
    some, until = [], time.monotonic() + _SLICE_SECONDS
    try:
        for result in stream:
            some.append(result)
            if time.monotonic() > until:
                break
    except Exception as error:
        if not some:
            raise
        _streams[job] = error
    return some


def end(job: str) -> None:
    _streams.pop(job, None)

"""Ending what a process started, on any system: Windows has no groups to send a signal to."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil


@contextmanager
def ending_descendants(pid: int) -> Iterator[None]:
    """They are listed first, as they cannot be traced once their parent has gone."""
    descendants = []
    with suppress(psutil.Error):
        descendants = psutil.Process(pid).children(recursive=True)
    try:
        yield
    finally:
        for process in descendants:
            with suppress(psutil.Error):
                process.kill()

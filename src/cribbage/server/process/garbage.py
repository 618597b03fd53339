"""Garbage collection, paced so that players do not feel it. Everybody waits while it runs.

Python starts collections by counting objects made less objects freed. Each move frees as much as
it makes, so the young ones come seldom and are long. Full ones come though nothing is garbage.
"""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger("cribbage")

_YOUNG_EVERY_SECONDS = 0.25
_YOUNG_BETWEEN_LOOKS = 4
_GROWTH = 1.5
_NOTICEABLE_SECONDS = 0.25
_NEVER = 2**31 - 1


@contextmanager
def loading() -> Iterator[None]:
    """For imports. What they make stays for good, so collecting meanwhile only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


async def keep_collecting() -> None:
    """Young objects often, and everything only once memory has grown."""
    # The code and tables loaded so far stay for good, and need never be looked through.
    gc.freeze()
    young, middling, _ = gc.get_threshold()
    gc.set_threshold(young, middling, _NEVER)
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(_YOUNG_EVERY_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() >= _GROWTH * blocks:
            started = time.monotonic()
            gc.collect()
            blocks = sys.getallocatedblocks()
            if (seconds := time.monotonic() - started) > _NOTICEABLE_SECONDS:
                log.info("Paused %.0f ms to collect garbage.", 1000 * seconds)

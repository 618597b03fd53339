"""Garbage collection, paced so that players do not feel it. Everybody waits while it runs.

Python starts collections by counting objects made less objects freed. Each move frees as much as
it makes, so the young ones come seldom and are long. Full ones come though nothing is garbage.
"""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger("cribbage")

_YOUNG_EVERY_SECONDS = 0.1
_YOUNG_BETWEEN_LOOKS = 50
_GROWTH = 1.5
_NOTICEABLE_SECONDS = 0.25
_BLOCKS_A_SOCKET = 1000


@contextmanager
def loading() -> Iterator[None]:
    """For imports. What they make stays for good, so collecting meanwhile only slows the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


async def keep_collecting(count_sockets: Callable[[], int]) -> None:
    """New objects often, and the rest only when memory has grown more than players explain."""
    gc.freeze()
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(_YOUNG_EVERY_SECONDS)
            gc.collect()
            # What is frozen is never looked through, but is still freed when nothing holds it.
            gc.freeze()
        if sys.getallocatedblocks() >= _GROWTH * blocks + _BLOCKS_A_SOCKET * count_sockets():
            started = time.monotonic()
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            blocks = sys.getallocatedblocks()
            if (seconds := time.monotonic() - started) > _NOTICEABLE_SECONDS:
                log.info("Paused %.0f ms to collect garbage.", 1000 * seconds)

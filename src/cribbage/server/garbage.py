"""Full garbage collections, made only when there is garbage to collect.

With thousands of tables one takes most of a second, and everybody waits. Python would start them
by counting objects that survive a while, as every game state does before it is freed as usual.
"""

import gc
import logging
import sys
import time

log = logging.getLogger("cribbage")

_GROWTH = 1.5
_NOTICEABLE_SECONDS = 0.25
_NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        # The code and tables loaded so far stay for good, and need never be looked through.
        gc.freeze()
        young, middling, _ = gc.get_threshold()
        gc.set_threshold(young, middling, _NEVER)
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        if sys.getallocatedblocks() < _GROWTH * self._blocks:
            return
        started = time.monotonic()
        gc.collect()
        self._blocks = sys.getallocatedblocks()
        if (seconds := time.monotonic() - started) > _NOTICEABLE_SECONDS:
            log.info("Paused %.0f ms to collect garbage.", 1000 * seconds)

"""Getting the engine ready without stalling the process that needs it.

Compiling holds the interpreter's lock for seconds and leaves its memory swollen. So a child
process compiles into the cache, and this one only loads the result.
"""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from cribbage.engine.cache import COMPLETE, FOLDER_VARIABLE, kernel_folder
from cribbage.engine.position import Laid, Position
from cribbage.rules.cards import Card

_CHILD = "from cribbage.engine.warmup import _be_the_child; _be_the_child()"

_lock = threading.Lock()
_ready = threading.Event()


def warm_up() -> None:
    """Block until the engine is ready. Safe to call again, and from any thread."""
    if _ready.is_set():
        return
    with _lock:
        if _ready.is_set():
            return
        folder = kernel_folder()
        if folder and not (folder / COMPLETE).exists():
            _compile_in_child(folder)
        try:
            _use_every_kernel()
        except Exception:
            if folder is None:
                raise
            # A power cut can leave a damaged file in the cache, and it may fail in any way.
            shutil.rmtree(folder, ignore_errors=True)
            _compile_in_child(folder)
            _use_every_kernel()
        _ready.set()


def _compile_in_child(folder: Path) -> None:
    """If the child fails, the kernels compile here instead, and any real fault shows then."""
    paths = os.pathsep.join(path for path in sys.path if path)
    settings = os.environ | {FOLDER_VARIABLE: str(folder.parent), "PYTHONPATH": paths}
    quiet = subprocess.DEVNULL
    with suppress(OSError):
        command = [sys.executable, "-P", "-c", _CHILD]
        child = subprocess.Popen(
            command, env=settings, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        )
        with child:
            if child.wait() == 0:
                (folder / COMPLETE).touch()


def _be_the_child() -> None:
    def leave_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # Returns when the pipe's other end is gone.
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    _use_every_kernel()
    os._exit(0)


def _use_every_kernel() -> None:
    from cribbage.engine.discards import rank_discards
    from cribbage.engine.pegging import rank_plays
    from cribbage.engine.tables import shipped

    six = tuple(map(Card, ("2C", "5D", "5H", "9S", "JS", "KC")))
    lead = Card("4D")
    rank_discards(shipped(), Position(True, (0, 0), six))
    play = Position(True, (0, 0), six[:4], six[4:], Card("7H"), (Laid(False, lead),), (lead,))
    rank_plays(shipped(), play)

"""Filling the cache from another process.

Compiling holds the interpreter's lock for seconds and leaves its memory swollen. So a child
process compiles, and the one that needs the kernels only loads the result.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cribbage.engine.compiler.cache import COMPLETE, FOLDER_VARIABLE


def compile_in_child(folder: Path, use_kernels: Callable[[], None]) -> None:
    """The child imports `use_kernels` by its name and calls it.

    If the child fails, the kernels compile here when they are used, and any real fault shows then.
    """
    code = (
        f"from {__name__} import {_run_as_child.__name__} as run;"
        f"from {use_kernels.__module__} import {use_kernels.__name__} as work; run(work)"
    )
    paths = os.pathsep.join(path for path in sys.path if path)
    settings = os.environ | {FOLDER_VARIABLE: str(folder.parent), "PYTHONPATH": paths}
    quiet = subprocess.DEVNULL
    with suppress(OSError):
        command = [sys.executable, "-P", "-c", code]
        child = subprocess.Popen(
            command, env=settings, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        )
        with child:
            if child.wait() == 0:
                (folder / COMPLETE).touch()


def _run_as_child(work: Callable[[], None]) -> None:
    def leave_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # Returns when the pipe's other end is gone.
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    work()
    os._exit(0)

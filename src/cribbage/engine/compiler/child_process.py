"""Filling the cache from another process.

Compiling holds the interpreter's lock for seconds and leaves its memory swollen. So a child
process compiles, and the one that needs the kernels only loads the result.
"""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cribbage.engine.compiler.cache import COMPLETE, FOLDER_VARIABLE

_PATIENCE_SECONDS = 180


def compile_in_child(
    folder: Path, use_kernels: Callable[[], None], *, afresh: bool = False
) -> None:
    """The child imports `use_kernels` by its name and calls it. `afresh` empties the cache first.

    If the child fails or hangs, the kernels compile here when they are used, and any real fault
    shows then.
    """
    complete = folder / f"{use_kernels.__name__}{COMPLETE}"
    if complete.exists() and not afresh:
        return

    from filelock import FileLock

    # Servers that start together compile once: Numba's index is not safe from two writers.
    with (
        suppress(OSError, subprocess.SubprocessError),
        FileLock(folder / "lock", _PATIENCE_SECONDS),
    ):
        if afresh:
            for marker in folder.glob(f"*{COMPLETE}"):
                marker.unlink()
            for part in filter(Path.is_dir, folder.iterdir()):
                shutil.rmtree(part, ignore_errors=True)
        if not complete.exists():
            _run_child(folder, use_kernels)
            complete.touch()


def _run_child(folder: Path, work: Callable[[], None]) -> None:
    code = (
        f"from {__name__} import {_run_as_child.__name__} as run;"
        f"from {work.__module__} import {work.__name__} as work; run(work, {os.getpid()})"
    )
    paths = os.pathsep.join(path for path in sys.path if path)
    subprocess.run(
        [sys.executable, "-P", "-c", code],
        env=os.environ | {FOLDER_VARIABLE: str(folder.parent), "PYTHONPATH": paths},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        timeout=_PATIENCE_SECONDS,
        check=True,
    )


def _run_as_child(work: Callable[[], None], parent_id: int) -> None:
    import psutil

    parent = psutil.Process(parent_id)

    # Not by reading a pipe: on Windows, NumPy's import hangs while a thread reads standard input.
    def leave_with_parent() -> None:
        parent.wait()
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()
    work()
    os._exit(0)

"""Where compiled kernels are kept between runs."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[2]
FOLDER_VARIABLE = "CRIBBAGE_CACHE"
COMPLETE = ".complete"
"""Ends the name of a file that marks a folder as holding a whole set of kernels."""
_ROOM = 4_000_000
_SOURCES = ("engine/compiler/native.py", "engine/kernels/*.py", "lab/kernels/*.py")


@cache
def kernel_folder() -> Path | None:
    """The user's cache, or else a folder that lasts for this run. None if nothing is writable."""
    chosen = os.environ.get(FOLDER_VARIABLE)
    home = Path(chosen) if chosen else user_cache_path("chickadee-cribbage", appauthor=False)
    folder = home / f"kernels-{fingerprint(PACKAGE)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _try_writing(folder)
    except OSError:
        return _temporary(folder.name)
    return folder


def fingerprint(package: Path) -> str:
    """Numba notices an edit only in a kernel's own file, so the folder is named after them all."""
    digest = hashlib.sha256(f"{package} {sys.version} {version('numba')}".encode())
    for path in sorted(path for pattern in _SOURCES for path in package.glob(pattern)):
        # Numba also discards what it compiled from a file whose time has changed.
        digest.update(path.read_bytes() + str(path.stat().st_mtime_ns).encode())
    return digest.hexdigest()[:16]


def _try_writing(folder: Path) -> None:
    """A full disk still makes empty files, so a folder that has yet to be filled is given more."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(0 if any(folder.glob(f"*{COMPLETE}")) else _ROOM))


def _temporary(name: str) -> Path | None:
    try:
        home = Path(tempfile.mkdtemp(prefix="cribbage-"))
        atexit.register(shutil.rmtree, home, ignore_errors=True)
        (home / name).mkdir()
        _try_writing(home / name)
    except OSError:
        return None
    return home / name

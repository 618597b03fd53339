"""Compiling Python's sources once, at installation. That is most of the work of a cold start."""

import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file
from tempfile import TemporaryDirectory
from zipfile import ZipFile

# What the host imports only when it is needed.
_LATER = ("cribbage.engine.quincy", "cribbage.coach.review", "cribbage.engine.explain.advice")


def precompiled(archive: bytes) -> bytes:
    """The same zip, not compressed, with bytecode in place of each source that has been used."""
    for name in _LATER:
        import_module(name)
    used = {name.replace(".", "/") for name in sys.modules}
    result = BytesIO()
    with ZipFile(BytesIO(archive)) as given, ZipFile(result, "w") as made:
        for name in given.namelist():
            if name.endswith(".py") and name.removesuffix(".py").removesuffix("/__init__") in used:
                made.writestr(f"{name}c", _compiled(name, given.read(name)))
            else:
                made.writestr(name, given.read(name))
    return result.getvalue()


def _compiled(name: str, source: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        given, made = Path(folder, "given.py"), Path(folder, "made.pyc")
        given.write_bytes(source)
        unchecked = PycInvalidationMode.UNCHECKED_HASH
        compile_file(str(given), str(made), name, doraise=True, invalidation_mode=unchecked)
        return made.read_bytes()

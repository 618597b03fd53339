"""Copying a SQLite database safely, and putting a copy back."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import DBAPIError

from cribbage.store.db.connect import cause_of, read_url
from cribbage.store.db.errors import UnusableDatabase, is_busy
from cribbage.store.db.integrity import inspect_sqlite, read_only


def back_up(address: str, copy: Path) -> None:
    """Safe while the server runs: the copy is one moment's, and appears only when whole."""
    database = _file_of(address)
    with _explaining(f"cannot back up to {copy}"):
        if copy.exists():
            raise UnusableDatabase("it exists already")
        with TemporaryDirectory(dir=copy.absolute().parent) as scratch:
            _copy(database, Path(scratch)).rename(copy)


def restore(address: str, copy: Path) -> Path | None:
    """Gives where the database that was there has been moved to."""
    database = _file_of(address)
    with _explaining(f"cannot restore to {database}"):
        database.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=database.parent) as scratch:
            fresh = _copy(copy, Path(scratch))
            _require_unused(database)
            _hand_over(fresh, database)
            aside = database.with_name(f"{database.name}.replaced-{time.time_ns() // 1000}")
            # A log left beside the restored file would be played into it.
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{database}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
            fresh.rename(database)
    return aside if aside.exists() else None


def _file_of(address: str) -> Path:
    url = read_url(address)
    if url.drivername != "sqlite":
        raise UnusableDatabase("this is for SQLite: for PostgreSQL use pg_dump and pg_restore")
    return Path(str(url.database))


def _copy(source: Path, folder: Path) -> Path:
    with _explaining(str(source)):
        if not source.exists() or not source.stat().st_size:
            raise UnusableDatabase("there is no database there")
        inspect_sqlite(source)
    target = folder / "copy"
    target.touch(mode=0o600)
    with closing(read_only(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")
    inspect_sqlite(target)
    return target


def _hand_over(fresh: Path, database: Path) -> None:
    """What root restores goes to the server's account: the old file's owner, or the folder's."""
    if sys.platform != "win32" and os.geteuid() == 0:
        known = [path.stat() for path in (database, database.parent) if path.exists()]
        owner = next((each for each in known if each.st_uid != 0), known[0])
        os.chown(fresh, owner.st_uid, owner.st_gid)
        if database.exists():
            # The server may have had it through its group.
            fresh.chmod(0o600 | (known[0].st_mode & 0o060))


def _require_unused(database: Path) -> None:
    if not database.exists():
        return
    with closing(sqlite3.connect(database, timeout=0)) as file:
        try:
            file.execute("PRAGMA locking_mode=EXCLUSIVE")
            file.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            # Any other error is the damage that the restore is meant to mend.
            if is_busy(error):
                raise UnusableDatabase("it is in use. Stop the server first") from None


@contextmanager
def _explaining(what: str) -> Iterator[None]:
    try:
        yield
    except (UnusableDatabase, DBAPIError, sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{what}: {cause_of(error)}") from error

"""Whether a database is one that this release can use. These checks only read."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine, func, inspect, select, text

from cribbage.store import schema
from cribbage.store.db.errors import Damaged, UnusableDatabase

MIGRATIONS = Path(__file__).parents[1] / "migrations"


def revisions() -> list[str]:
    """Oldest first. Read from the file names, as Alembic is slow to import."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(path.absolute())}?mode=ro", uri=True)


def uri_of(path: PurePath) -> str:
    """Not `as_uri`, which puts a Windows share's computer where SQLite allows only localhost."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{name.removeprefix('/')}"


def inspect_sqlite(path: Path) -> None:
    """Raise unless this file is sound, without opening it for writing."""
    if path.is_dir():
        raise UnusableDatabase("it is a folder")
    with closing(read_only(path)) as file:
        try:
            (verdict,) = file.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise Damaged(verdict.splitlines()[-1])
        with create_engine("sqlite://", creator=lambda: file, poolclass=NullPool).connect() as seen:
            # One moment's view, as another start may be migrating it.
            seen.exec_driver_sql("BEGIN")
            is_current(seen)


def is_current(connection: Connection) -> bool:
    """False if it is empty or needs migrating. Raises if it cannot be used at all."""
    if connection.dialect.name == "postgresql":
        encoding = connection.scalar(text("SHOW server_encoding"))
        if encoding != "UTF8":
            raise UnusableDatabase(f"its encoding is {encoding}, and players' names need UTF8")
    columns = {
        table: {column["name"] for column in found}
        for (_, table), found in inspect(connection).get_multi_columns().items()
    }
    if not columns:
        return False
    version = None
    if "alembic_version" in columns:
        version = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if version is None or not columns.keys() & {"guests", "seats"}:
        raise UnusableDatabase("it belongs to another program")
    if version not in revisions():
        raise UnusableDatabase("a newer release of the game made it. Upgrade to open it")
    if version != revisions()[-1]:
        return False
    _require_whole(connection, columns)
    return True


def _require_whole(connection: Connection, columns: dict[str, set[str]]) -> None:
    for name, table in schema.metadata.tables.items():
        if name not in columns:
            raise Damaged(f"the table {name} is missing")
        if missing := set(table.columns.keys()) - columns[name]:
            raise Damaged(f"the column {name}.{min(missing)} is missing")
    if connection.scalar(select(func.count()).select_from(schema.site)) != 1:
        raise Damaged("the table site must have one row")

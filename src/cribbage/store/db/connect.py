"""Opening a database: check it, refuse it untouched if it is unfit, and migrate it."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from cribbage.store.db.errors import Damaged, UnusableDatabase, is_busy
from cribbage.store.db.integrity import MIGRATIONS, inspect_sqlite, is_current

_MIGRATION_LOCK = 121_121
_PATIENCE_SECONDS = 2
_STARTING_SECONDS = 30
"""How long a start waits for another, which may be migrating the same file."""

_POSTGRES_OPTIONS = {
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}
# A frozen server must not keep the others waiting on its locks. These are not among the options
# above because PgBouncer refuses them there.
_POSTGRES_TIMEOUTS = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '10s'"


def read_url(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=str(_sqlite_path(url.database or "")))
    if url and url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    raise UnusableDatabase("the database must be given as sqlite:///FILE or postgresql://...")


def _sqlite_path(name: str) -> Path:
    if "\0" in name:
        raise UnusableDatabase("the database's file name cannot hold %00")
    try:
        return Path(name).expanduser().absolute()
    except RuntimeError:
        cause = f"there is no home folder for {Path(name).parts[0]}"
        raise UnusableDatabase(f"cannot use the database {name}: {cause}") from None


def open_database(address: str, *, create: bool = True) -> Engine:
    url = read_url(address)
    name = str(url.database) if url.drivername == "sqlite" else url.set(query={}).render_as_string()
    try:
        engine = _sqlite(url, create) if url.drivername == "sqlite" else _postgres(url)
        try:
            if url.drivername != "sqlite":
                _require_own_sessions(engine)
            _migrate_when_free(engine)
        except BaseException:
            engine.dispose()
            raise
    except (UnusableDatabase, DBAPIError, sqlite3.Error, OSError) as error:
        advice = ". Restore a backup, or move it away" if isinstance(error, Damaged) else ""
        cause = f"{cause_of(error)}{advice}"
        raise UnusableDatabase(f"cannot use the database {name}: {cause}") from error
    return engine


def cause_of(error: BaseException) -> str:
    """The driver's own first line, without the statement and its values."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", error)).partition("\n")[0]


def for_reading(engine: Engine) -> Engine:
    """With `begin_reading`, every statement sees the database as the first did."""
    if engine.dialect.name == "sqlite":
        return engine
    return engine.execution_options(isolation_level="REPEATABLE READ")


def begin_reading(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN")


def begin_writing(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _sqlite(url: URL, create: bool) -> Engine:
    path = Path(str(url.database))
    if path.exists():
        inspect_sqlite(path)
    elif create:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the seeds of games in play.
        path.touch(mode=0o600)
    else:
        raise UnusableDatabase("there is no such file")
    # The driver's own BEGIN comes too late for savepoints and DDL, so we send it ourselves.
    options = {"timeout": _PATIENCE_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        # Damaged text is then one game's trouble, and not taken for an outage.
        connection.text_factory = lambda data: data.decode(errors="replace")
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "fullfsync=ON",  # On macOS a plain fsync leaves the data in the disk's own cache.
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: URL) -> Engine:
    options = {key: value for key, value in _POSTGRES_OPTIONS.items() if key not in url.query}
    try:
        # A write must see what was committed before it got its locks.
        engine = create_engine(
            url, connect_args=options, hide_parameters=True, isolation_level="READ COMMITTED"
        )
    except ImportError:
        raise UnusableDatabase('its driver is missing: pip install ".[postgresql]"') from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: Any) -> None:
        # A host who gives `options` has chosen their own.
        if "options" not in url.query:
            connection.execute(_POSTGRES_TIMEOUTS)
            connection.commit()

    return engine


def _require_own_sessions(engine: Engine) -> None:
    """LISTEN and prepared statements belong to a session, and fail later if it is shared."""
    with engine.connect() as one, engine.connect() as two:
        sessions = set()
        for connection in (one, two):
            with connection.begin():
                sessions.add(connection.scalar(text("SELECT pg_backend_pid()")))
    if len(sessions) == 1:
        raise UnusableDatabase("its pooler shares connections. Set pool_mode = session")


def _migrate_when_free(engine: Engine) -> None:
    """SQLite's own timeout is not enough: the change to WAL fails at once if another is writing."""
    deadline = time.monotonic() + _STARTING_SECONDS
    while True:
        try:
            return _migrate(engine)
        except DBAPIError as error:
            if not is_busy(error.orig) or time.monotonic() > deadline:
                raise
        time.sleep(0.05)


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        begin_writing(connection)
        if is_current(connection):
            # Finds a read-only file now, and not at the first move.
            connection.execute(text("UPDATE site SET seconds = seconds"))
            return
        from alembic import command, config

        setup = config.Config(attributes={"connection": connection})
        setup.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(setup, "head")

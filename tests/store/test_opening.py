import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, NullPool, create_engine, event, select, text

from cribbage.store.db import connect
from cribbage.store.db.commands import run_once
from cribbage.store.db.connect import open_database
from cribbage.store.db.errors import UnusableDatabase
from cribbage.store.db.integrity import MIGRATIONS, inspect_sqlite, revisions, uri_of
from cribbage.store.lobby import listing
from cribbage.store.players import guests
from cribbage.store.schema import invites, metadata


def migrate_to(revision, url):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.begin() as connection:
        setup = config.Config(attributes={"connection": connection})
        setup.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(setup, revision)
    return engine


def locked(sqlite_url, journal):
    file = sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))
    file.execute(f"PRAGMA journal_mode={journal}")
    file.execute("BEGIN IMMEDIATE")
    return file


def test_the_migrations_make_exactly_the_schema(tx):
    assert compare_metadata(MigrationContext.configure(tx.connection), metadata) == []


def test_file_names_give_the_revisions_in_order():
    found = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    assert [script.revision for script in found][::-1] == revisions()


def test_a_lobby_stored_by_the_release_is_migrated(database_url):
    with migrate_to("0002", database_url).begin() as connection:
        for row in (
            "guests VALUES ('a', 'Ann', true, '{}', 0, false, false, NULL, NULL)",
            "presence VALUES ('a', 'Ann', 'ann', false, 0, NULL, NULL, NULL)",
            "invites VALUES ('code', 'a', 100)",
        ):
            connection.execute(text(f"INSERT INTO {row}"))
    (found,) = run_once(database_url, lambda tx: listing.search(tx, ["ann"]), writes=False)
    assert [player.name for player in found.players] == ["Ann"]
    asks = run_once(database_url, lambda tx: tx.run(select(invites.c.ask)).scalar(), writes=False)
    assert asks is False


def test_several_may_start_at_once(database_url):
    with ThreadPoolExecutor(4) as pool:
        engines = list(pool.map(open_database, [database_url] * 4))
    with engines[0].connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM site")) == 1
    for engine in engines:
        engine.dispose()


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_start_waits_for_another_that_is_setting_the_file_up(sqlite_url, monkeypatch, journal):
    monkeypatch.setattr(connect, "_PATIENCE_SECONDS", 0.01)
    with ThreadPoolExecutor(1) as pool, closing(locked(sqlite_url, journal)) as other:
        opening = pool.submit(open_database, sqlite_url)
        assert not wait([opening], timeout=0.5).done
        other.rollback()
        opening.result().dispose()


def test_a_file_that_stays_locked_is_refused(sqlite_url, monkeypatch):
    monkeypatch.setattr(connect, "_STARTING_SECONDS", 0.2)
    with closing(locked(sqlite_url, "DELETE")), pytest.raises(UnusableDatabase, match="is locked"):
        open_database(sqlite_url)


def test_a_file_that_is_migrated_while_it_is_inspected_is_not_misjudged(sqlite_url):
    path = Path(sqlite_url.removeprefix("sqlite:///"))
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA journal_mode=WAL")
    migrate_to("0002", sqlite_url)
    migrated = []

    def migrate_once(connection, cursor, statement, *_):
        if "version_num" in statement and not migrated:
            migrated.append(True)
            migrate_to("head", sqlite_url)

    event.listen(Engine, "before_cursor_execute", migrate_once)
    try:
        inspect_sqlite(path)
    finally:
        event.remove(Engine, "before_cursor_execute", migrate_once)
    assert migrated


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "a newer release"),
        ("DROP TABLE alembic_version", "another program"),
        ("DROP TABLE actions", "damaged .the table actions is missing.. Restore a backup"),
        ("DROP TABLE puzzles", "the table puzzles is missing"),
        ("ALTER TABLE presence DROP COLUMN returned", "the column presence.returned is missing"),
        ("DELETE FROM site", "site must have one row"),
    ],
)
def test_a_database_that_is_not_ours_to_open_is_left_untouched(engine, database_url, change, cause):
    with engine.begin() as connection:
        connection.execute(text(change))
    engine.dispose()
    file = Path(engine.url.database)
    before = file.exists() and file.read_bytes()
    with pytest.raises(UnusableDatabase, match=cause):
        open_database(database_url)
    assert (file.exists() and file.read_bytes()) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database at all" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + b"\xff" * 8192,
    ],
    ids=["junk", "cut short", "overwritten"],
)
def test_a_damaged_file_is_refused_and_left_untouched(tmp_path, sqlite_url, damage):
    open_database(sqlite_url).dispose()
    run_once(sqlite_url, lambda tx: [guests.create(tx) for _ in range(200)], writes=True)
    file = tmp_path / "cribbage.db"
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(UnusableDatabase, match=r"cribbage\.db: it is damaged"):
        open_database(sqlite_url)
    assert file.read_bytes() == damaged


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_that_cannot_hold_every_name_is_refused(postgres, encoding):
    with pytest.raises(UnusableDatabase, match=f"its encoding is {encoding}"):
        open_database(postgres.new_database(encoding))


def test_a_new_file_is_private_and_durable(tmp_path):
    path = tmp_path / "new folder" / "100% mine.db"
    engine = open_database(f"sqlite:///{path}")
    with engine.connect() as connection:
        assert connection.scalar(text("PRAGMA synchronous")) == 2
        assert connection.scalar(text("PRAGMA fullfsync")) == 1
    engine.dispose()
    assert path.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    open_database(f"sqlite:///{path}").dispose()


def test_windows_paths_are_written_as_sqlite_reads_them(tmp_path):
    assert uri_of(PureWindowsPath(r"C:\José #1\a.db")) == "file:///C:/Jos%C3%A9%20%231/a.db"
    assert uri_of(PureWindowsPath(r"\\nas\games\a.db")) == "file:////nas/games/a.db"
    # Here a path that starts with two slashes is a local one, so SQLite itself can be asked.
    share = PureWindowsPath(f"/{tmp_path}/a?.db")
    with closing(sqlite3.connect(uri_of(share), uri=True)) as file:
        file.execute("CREATE TABLE made (here)")
    assert (tmp_path / "a?.db").exists()

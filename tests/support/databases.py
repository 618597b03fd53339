"""Empty databases for tests: a SQLite file, or a database in a throwaway PostgreSQL."""

import os

import pytest

from benchmarks.postgres import Postgres
from scripts.tools import find_postgres


def required(program, name):
    """A program that is missing skips its tests, but under CI fails them."""
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return program


@pytest.fixture(scope="session")
def postgres():
    """One for each of pytest's workers, as a test may stop it."""
    server = Postgres(required(find_postgres(), "PostgreSQL"), fsync=False)
    server.start()
    yield server
    server.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'cribbage.db'}"


@pytest.fixture
def postgres_url(postgres):
    yield (url := postgres.new_database())
    # Left to the end, their files have reached the disk, and take up to a minute to remove.
    postgres.drop_database(url)


@pytest.fixture(
    params=[
        pytest.param("sqlite_url", id="sqlite"),
        pytest.param("postgres_url", id="postgresql", marks=pytest.mark.full),
    ]
)
def database_url(request):
    return request.getfixturevalue(request.param)

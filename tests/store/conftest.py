import pytest

from cribbage.store import guests
from cribbage.store.database import transaction
from cribbage.store.opening import open_database


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def tx(engine):
    with transaction(engine) as running:
        yield running


@pytest.fixture
def guest(tx):
    return guests.create(tx)[0]

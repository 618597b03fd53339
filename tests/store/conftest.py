import pytest

from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.players import guests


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

import pytest

from tests.support.site import UNHURRIED, Site


@pytest.fixture
def site(database_url):
    with Site(database_url, **UNHURRIED) as running:
        yield running

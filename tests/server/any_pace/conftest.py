import pytest

from tests.support.site import Site


@pytest.fixture
def site(database_url):
    with Site(database_url) as running:
        yield running

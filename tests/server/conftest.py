import pytest

from tests.support.player import meet
from tests.support.site import Site


@pytest.fixture
def site(sqlite_url):
    with Site(sqlite_url) as running:
        yield running


@pytest.fixture
def pair(site):
    """Two players at a new match."""
    ann, bob = site.player("Ann"), site.player("Bob")
    meet(ann, bob)
    return ann, bob

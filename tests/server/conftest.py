import pytest

from tests.support.player import meet
from tests.support.site import Site


@pytest.fixture
def site(request, sqlite_url):
    """Parametrize it indirectly to give it settings."""
    patchable = "monkeypatch" in request.fixturenames
    with Site(sqlite_url, patchable=patchable, **getattr(request, "param", {})) as running:
        yield running


@pytest.fixture
def pair(site):
    """Two players at a new match."""
    ann, bob = site.player("Ann"), site.player("Bob")
    meet(ann, bob)
    return ann, bob

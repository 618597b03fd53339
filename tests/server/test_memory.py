import gc
import tracemalloc
import weakref

import pytest

from tests.support.player import meet, play_together
from tests.support.process import eventually


@pytest.fixture
def no_collections():
    """The server puts full collections off, so what guests leave must go without one."""
    gc.disable()
    yield
    gc.enable()


def test_guests_who_have_gone_leave_nothing_for_the_collector(site, no_collections):
    ann, bob = site.player(), site.player()
    ann.new_game()
    ann.move()
    meet(ann, bob)
    play_together(ann, bob, stop=lambda: ann.view["phase"] == "play")
    ann.act("go", after=-1)
    ann.expect("error")

    services = site.services
    groups = {
        "table": services.tables.loaded.values(),
        "session": services.connections.sessions.values(),
        "connection": services.connections.open.values(),
        "socket": [socket.conn for socket in site.sockets],
    }
    held = [(name, weakref.ref(one)) for name, group in groups.items() for one in list(group)]
    assert [name for name, _ in held] == [name for name in groups for _ in range(2)]
    del groups

    site.drop(ann)
    site.drop(bob)
    eventually(lambda: not [name for name, one in held if one()], seconds=20)


@pytest.mark.parametrize("route", ["/imports", "/imports/stream"])
def test_a_refused_file_is_not_kept(site, no_collections, route):
    def is_held():
        copies = tracemalloc.take_snapshot().traces
        return any(copy.size > 2_000_000 and "cribbage" in str(copy.traceback) for copy in copies)

    ann, file = site.guest(), b"not a game\n" * 200_000
    tracemalloc.start()
    try:
        assert "message" in ann.http.post(route, content=file).text
        eventually(lambda: not is_held(), seconds=20)
    finally:
        tracemalloc.stop()

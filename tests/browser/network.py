"""A network that is slow, or gone, for some of a page's requests."""

from contextlib import contextmanager


@contextmanager
def hanging(visitor, path):
    """Requests that begin with this path under /api/v2 get no answer. Gives those made so far."""
    held = []
    with _routed(visitor, path, lambda route: held.append(route)):
        yield held


@contextmanager
def failing(visitor, path):
    with _routed(visitor, path, lambda route: route.abort()):
        yield
    visitor.forgive("ERR_FAILED")


@contextmanager
def _routed(visitor, path, handle):
    # The route is never taken away, as that would let the held requests go.
    active = True
    visitor.page.route(
        lambda url: f"/api/v2{path}" in url,
        lambda route: handle(route) if active else route.fallback(),
    )
    yield
    active = False


def await_request(visitor, held):
    while not held:
        visitor.page.wait_for_timeout(20)
    return held[-1]


def pass_time_until(visitor, locator):
    """With time stopped: let the page's timers run, a second at a time, until this is shown."""
    for _ in range(120):
        if locator.is_visible():
            return
        visitor.pass_time(1000)
        visitor.page.wait_for_timeout(30)
    locator.wait_for()

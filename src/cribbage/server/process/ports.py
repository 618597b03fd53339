"""Taking a port, or saying why it cannot be had."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from cribbage.rules.errors import CribbageError
from cribbage.server.process.addresses import EVERYWHERE, family_of

# Windows takes 2 s to report that nobody listens. One who does answers at once.
_ANSWER_SECONDS = 0.1


def listen(host: str, port: int) -> socket.socket:
    with taking_port(host, port, "--port"):
        return socket.create_server((host, port), family=family_of(host), backlog=2048)


@contextmanager
def taking_port(host: str, port: int, option: str) -> Iterator[None]:
    """Bind inside this. `option` is the one by which the user can choose another port."""
    advice = f"Is the game already running? If not, choose another with {option}"
    busy = CribbageError(f"port {port} is busy. {advice}")
    try:
        # macOS and Windows let 0.0.0.0 and 127.0.0.1 be bound side by side, and split the players.
        if port and _answers(EVERYWHERE.get(host, host), port):
            raise busy
        yield
    except (OSError, UnicodeError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise busy from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CribbageError(f"cannot listen on {host!r}, port {port}: {cause}") from None


def _answers(host: str, port: int) -> bool:
    with socket.socket(family_of(host)) as probe:
        # This fails for another computer's address, which is then never called.
        probe.bind((host, 0))
        probe.settimeout(_ANSWER_SECONDS)
        # Given the very port that it asks about, it would answer its own call.
        return probe.getsockname()[1] != port and probe.connect_ex((host, port)) == 0

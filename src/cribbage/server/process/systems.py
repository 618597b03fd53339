"""What a server must do differently on each operating system."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

IS_WINDOWS = sys.platform == "win32"
# On Windows select() watches 512 sockets, and one more would stop the server.
WINDOWS_CONNECTIONS = 500
# macOS starts at 256, says that it has no limit, and may refuse more than the second of these.
_OPEN_FILES = (65_536, 10_240)


def event_loop_options() -> dict[str, Any]:
    """For uvicorn. On Windows' usual loop, one aborted connection can close the listener."""
    return {"loop": "asyncio:SelectorEventLoop", "http": _SelectorProtocol} if IS_WINDOWS else {}


class _SelectorProtocol(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Not uvicorn's `limit_concurrency`, which lets in WebSockets and silent connections.
        if len(self.connections) > WINDOWS_CONNECTIONS:
            transport.abort()
            return
        # uvloop does this itself. Without it a move can wait 200 ms behind the message before.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in _OPEN_FILES:
            wanted = most if hard == resource.RLIM_INFINITY else min(hard, most)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return

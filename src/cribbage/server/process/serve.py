"""Running the server as a process: its greeting, and a clean stop."""

import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable

import segno
import uvicorn
from fastapi import FastAPI
from prometheus_client import start_http_server

from cribbage.rules.errors import CribbageError
from cribbage.server.app import create_app
from cribbage.server.config import Config, is_loopback
from cribbage.server.process.addresses import EVERYWHERE, http_url, shared_urls
from cribbage.server.process.ports import listen, taking_port
from cribbage.server.process.systems import allow_many_sockets, event_loop_options
from cribbage.server.process.websocket_protocol import BoundedProtocol
from cribbage.store.db.connect import open_database
from cribbage.store.db.server_lock import server_lock

_PING_SECONDS = 10
# A frame well past the limit closes the socket unread; one just past it gets an explanation.
_FRAME_ALLOWANCE = 16


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, config: Config, on_ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="on",
                log_config=None,
                # Addresses can hold invite codes, and say little that the proxy's log does not.
                access_log=False,
                server_header=False,
                proxy_headers=config.public_url is not None,
                forwarded_allow_ips=config.trusted_proxies,
                ws=BoundedProtocol,
                ws_max_size=config.max_message_bytes * _FRAME_ALLOWANCE,
                ws_per_message_deflate=False,
                ws_ping_interval=_PING_SECONDS,
                ws_ping_timeout=_PING_SECONDS,
                timeout_graceful_shutdown=5,
                **event_loop_options(),
            )
        )
        self._app = app
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.services.connections.is_closing = True
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: object) -> None:
        # uvicorn would raise the signal again afterwards, and a clean stop should exit with 0.
        self.force_exit = self.should_exit
        self.should_exit = True


def serve(config: Config) -> None:
    _set_up_logging()
    with listen(config.bind_host, config.port) as listener, server_lock(config.database):
        app = create_app(config, open_database(config.database))
        if config.metrics_port:
            with taking_port(config.metrics_host, config.metrics_port, "--metrics-port"):
                start_http_server(config.metrics_port, config.metrics_host)
        _tune_process()
        server = Server(app, config, lambda: _greet(config, listener.getsockname()[1]))
        server.run([listener])
    if not server.started:
        raise CribbageError("the server could not start: see the log above")
    logging.getLogger("cribbage").info("Stopped. Every game is saved.")


def _set_up_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("cribbage").setLevel(logging.INFO)


def _tune_process() -> None:
    # The store's threads hand the interpreter back at every statement; 5 ms a time adds up.
    sys.setswitchinterval(0.001)
    allow_many_sockets()


def _greet(config: Config, port: int) -> None:
    here = http_url(EVERYWHERE.get(config.bind_host, config.bind_host), port)
    print(f"Chickadee Hill Cribbage is open at {here}")
    shared = shared_urls(config, port)
    if shared:
        print(f"On a phone or another computer: {' or '.join(shared)}")
    elif config.bind_host == "::":
        print("This computer has no IPv6 address that phones can reach. Try --host 0.0.0.0.")
    elif not is_loopback(config.bind_host):
        print("This computer is on no network, so phones cannot reach it.")
    if shared and config.lan:
        can_draw = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(shared[0], micro=False).terminal(sys.stdout, compact=can_draw, border=2)
    print("Press Ctrl+C to stop. Games are saved as they are played.", flush=True)
    # Without a display, Python would start a text browser in this very terminal.
    has_screen = sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    if has_screen and not config.no_browser:
        address = config.public_url or here
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

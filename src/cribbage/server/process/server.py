"""One server on a listening socket, until it is told to stop."""

import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI
from prometheus_client import start_http_server

from cribbage.rules.errors import CribbageError
from cribbage.server.app import create_app
from cribbage.server.config import Config
from cribbage.server.process.children import end_children, new_children
from cribbage.server.process.ports import taking_port
from cribbage.server.process.systems import allow_many_sockets, event_loop_options
from cribbage.server.process.websocket_protocol import Link
from cribbage.store.db.connect import open_database

_PING_SECONDS = 10
# A frame well past the limit closes the socket unread; one just past it gets an explanation.
_FRAME_ALLOWANCE = 16


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, config: Config, on_ready: Callable[["Server"], None]) -> None:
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
                ws=Link,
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
            self._on_ready(self)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.services.connections.is_closing = True
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: object) -> None:
        # uvicorn would raise the signal again afterwards, and a clean stop should exit with 0.
        self.force_exit = self.should_exit
        self.should_exit = True


def run_server(config: Config, listener: socket.socket, on_ready: Callable[[Server], None]) -> None:
    app = create_app(config, open_database(config.database), new_children())
    if config.metrics_port:
        with taking_port(config.metrics_host, config.metrics_port, "--metrics-port"):
            start_http_server(config.metrics_port, config.metrics_host)
    allow_many_sockets()
    server = Server(app, config, on_ready)
    try:
        server.run([listener])
    finally:
        end_children()
    if not server.started:
        raise CribbageError("the server could not start: see the log above")

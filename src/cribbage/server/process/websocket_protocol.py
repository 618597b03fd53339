"""uvicorn's WebSocket protocol, for its handshake and pings, with frames passed directly.

ASGI costs a queue, a task and two system calls a frame. uvicorn also waits for ever on a peer that
has stopped reading, and answers its pings into a buffer without bound. This leans on its internals,
so pyproject.toml bounds its version.
"""

from contextlib import suppress
from typing import Any, Protocol

from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

LINK = "cribbage.link"
"""The key in the socket's ASGI scope under which the application finds its `Link`."""

_CLOSING_SECONDS = 10
_NEARLY_DUE_SECONDS = 0.1
_NOT_UTF_8 = 1007


class Listener(Protocol):
    def on_frame(self, text: str | None) -> None:
        """None for a binary frame."""

    def on_close(self, *, by_server: bool) -> None: ...


class Link(WebSocketsSansIOProtocol):
    _listener: Listener | None = None
    _most_unread = 0
    _last_heard = 0.0
    frames: list[bytes]

    def attach(self, listener: Listener, most_unread: int) -> None:
        """Call straight after accepting. The socket then outlives the ASGI call."""
        self._listener, self._most_unread = listener, most_unread
        if self.disconnected:
            self._detach(by_server=False)

    @property
    def is_overfull(self) -> bool:
        return 0 < self._most_unread < self.transport.get_write_buffer_size()

    def write(self, text: bytes) -> None:
        if self._is_open:
            self.conn.send_text(text)
            self.transport.writelines(self.conn.data_to_send())

    def close(self, code: int, reason: str) -> None:
        if self._is_open:
            self.conn.send_close(code, reason)
            self.transport.writelines(self.conn.data_to_send())
            self.close_sent = True
            self.set_reading(True)
            self._give_up_later()
        self._detach(by_server=True)

    def set_reading(self, reading: bool) -> None:
        if reading == self.read_paused and not self.transport.is_closing():
            self.read_paused = not reading
            (self.transport.resume_reading if reading else self.transport.pause_reading)()

    async def run_asgi(self) -> None:
        scope: Any = self.scope
        try:
            with suppress(ClientDisconnected):
                await self.app(scope | {LINK: self}, self.receive, self.send)
        finally:
            if not self._most_unread:
                self.transport.close()
            del self.scope, self.request, self.response

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        try:
            text = data.decode() if self.curr_msg_data_type == "text" else None
        except UnicodeDecodeError:
            self.close(_NOT_UTF_8, "")
            return
        if self._listener:
            self._listener.on_frame(text)

    def data_received(self, data: bytes) -> None:
        if self.is_overfull:
            self.transport.abort()
            return
        self._last_heard = self.loop.time()
        super().data_received(data)
        self._note_any_closing()

    def eof_received(self) -> None:
        self._give_up_later()

    def send_keepalive_ping(self) -> None:
        """Only after a silence: in a game, pings would be a third as many frames as moves."""
        early = self._last_heard + (self.ping_interval or 0) - self.loop.time()
        if early > _NEARLY_DUE_SECONDS:
            self.ping_timer = self.loop.call_later(early, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._note_any_closing()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._detach(by_server=False)
        # The parser and its protocol hold each other, and would stay until a full collection.
        self.conn.parser.close()

    @property
    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def _note_any_closing(self) -> None:
        if self.transport.is_closing():
            self._give_up_later()
            self._detach(by_server=False)

    def _give_up_later(self) -> None:
        if not self.close_timer and not self.disconnected:
            self.close_timer = self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)

    def _detach(self, *, by_server: bool) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.on_close(by_server=by_server)

"""uvicorn's WebSocket protocol, made to let go of a peer that has stopped reading.

On its own it closes gracefully, which waits for ever on such a peer, and it answers that
peer's pings into a buffer without bound. It has no setting for either, and an application cannot
reach the transport. This leans on its internals, so pyproject.toml bounds its version.
"""

from asyncio import TimerHandle

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_MOST_BUFFERED = 256 * 1024
_PATIENCE_SECONDS = 20


class BoundedProtocol(WebSocketsSansIOProtocol):
    _giving_up: TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        if self.transport.get_write_buffer_size() > _MOST_BUFFERED:
            self.transport.abort()
        else:
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its protocol hold each other, and would stay until a full collection.
        self.conn.parser.close()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._giving_up = self.loop.call_later(_PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._giving_up:
            self._giving_up.cancel()

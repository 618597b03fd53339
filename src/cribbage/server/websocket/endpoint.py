"""The WebSocket: who is calling, then one task to read from it and one to write."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.types import Message

from cribbage.server.errors import RequestError, problem
from cribbage.server.http.guards import address_of, own_origin
from cribbage.server.services import Services
from cribbage.server.websocket.caller import Caller
from cribbage.server.websocket.connection import (
    BANNED,
    NO_GUEST,
    PAST_A_LIMIT,
    TRY_AGAIN,
    Connection,
)
from cribbage.server.websocket.dispatch import dispatch
from cribbage.server.websocket.parsing import parse, refusal_of
from cribbage.store.players import guests

router = APIRouter()

_CLOSING_SECONDS = 2
_CLOSE_CODES = {"forbidden": BANNED, "too_many": PAST_A_LIMIT, "not_found": NO_GUEST}


@router.websocket("/socket")
async def serve_socket(socket: WebSocket) -> None:
    services: Services = socket.app.state.services
    await socket.accept()
    address, version = address_of(socket.scope), socket.path_params["version"]
    connection = Connection("", address, version, services.config.max_unread_bytes)
    writer = asyncio.create_task(_write(socket, connection))
    # The server's task, and never cancelled for this socket: a move half made must be finished.
    services.tasks.start(_converse(socket, services, connection))
    try:
        await asyncio.wait((connection.closing,))
        await asyncio.wait((writer,), timeout=_CLOSING_SECONDS)
    finally:
        writer.cancel()


async def _converse(socket: WebSocket, services: Services, connection: Connection) -> None:
    try:
        services.limits.requests.spend(connection.address)
        token = socket.cookies.get(services.cookie_name, "")
        guest_id = await services.database.read(guests.identify, token)
        if guest_id is None:
            raise RequestError("not_found", "There is no such guest.")
        connection.guest_id = guest_id
        try:
            session = await services.connections.add(connection)
            await _read(socket, Caller(services, session, connection, own_origin(socket.scope)))
        finally:
            await services.connections.remove(connection)
    except Exception as error:
        refusal = problem(error)
        connection.send(refusal)
        connection.close(_CLOSE_CODES.get(refusal.code, TRY_AGAIN), refusal.code)
    finally:
        connection.close(1000, "")


async def _read(socket: WebSocket, caller: Caller) -> None:
    services, connection = caller.services, caller.connection
    while (frame := await _next_frame(socket, connection)) is not None:
        text = frame.get("text")
        try:
            _require_pace(services, connection)
            await dispatch(
                caller, parse(text, connection.version, services.config.max_message_bytes)
            )
        except Exception as error:
            connection.send(refusal_of(text, error))
        # Frames already buffered arrive without a pause, and would starve the other sockets.
        await asyncio.sleep(0)


async def _next_frame(socket: WebSocket, connection: Connection) -> Message | None:
    """None once either end is closing. Only this wait is cut short, never a request."""
    if connection.closing.done():
        return None
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as wait:
            connection.on_close = lambda: wait.reschedule(0)
            try:
                frame = await socket.receive()
            finally:
                connection.on_close = None
            return None if frame["type"] == "websocket.disconnect" else frame
    return None


def _require_pace(services: Services, connection: Connection) -> None:
    try:
        services.limits.messages.spend(connection.guest_id)
    except RequestError:
        if not services.limits.refused_messages.allows(connection.guest_id):
            connection.close(PAST_A_LIMIT, "Too many messages.")
        raise


async def _write(socket: WebSocket, connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (text := await connection.next_text()) is not None:
            await socket.send_text(text)
        await socket.close(*connection.closing.result())

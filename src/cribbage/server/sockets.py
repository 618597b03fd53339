"""The WebSocket: who is calling, then one task to read from it and one to write."""

import asyncio
from contextlib import suppress
from functools import cache

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter
from starlette.types import Message

from cribbage.server.client import BANNED, NO_GUEST, PAST_A_LIMIT, TRY_AGAIN, Client
from cribbage.server.guards import address_of, own_origin
from cribbage.server.hall import Hall
from cribbage.server.problems import problem
from cribbage.server.protocol.base import API
from cribbage.server.protocol.socket import ClientMessage
from cribbage.server.requests import Requests
from cribbage.store import guests
from cribbage.store.errors import Refused

router = APIRouter(prefix=API)

_CLOSING_SECONDS = 2
_CLOSE_CODES = {"forbidden": BANNED, "too_many": PAST_A_LIMIT, "not_found": NO_GUEST}


@cache
def _messages() -> TypeAdapter[ClientMessage]:
    return TypeAdapter(ClientMessage)


@router.websocket("/socket")
async def serve_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    client = Client("", address_of(socket.scope), hall.config.max_unread_bytes)
    writer = asyncio.create_task(_write(socket, client))
    # The hall's task, and never cancelled for this socket: a move half made must be finished.
    hall.tasks.start(_converse(socket, hall, client))
    try:
        await asyncio.wait((client.closing,))
        await asyncio.wait((writer,), timeout=_CLOSING_SECONDS)
    finally:
        writer.cancel()


async def _converse(socket: WebSocket, hall: Hall, client: Client) -> None:
    try:
        hall.limits.requests.spend(client.address)
        token = socket.cookies.get(hall.cookie_name, "")
        guest_id = await hall.database.read(guests.identify, token)
        if guest_id is None:
            raise Refused("not_found", "There is no such guest.")
        client.guest_id = guest_id
        try:
            visit = await hall.admit(client)
            await _read(
                socket, hall, client, Requests(hall, visit, client, own_origin(socket.scope))
            )
        finally:
            await hall.dismiss(client)
    except Exception as error:
        refusal = problem(error)
        client.send(refusal)
        client.close(_CLOSE_CODES.get(refusal.code, TRY_AGAIN), refusal.code)
    finally:
        client.close(1000, "")


async def _read(socket: WebSocket, hall: Hall, client: Client, requests: Requests) -> None:
    while (frame := await _next_frame(socket, client)) is not None:
        try:
            _require_pace(hall, client)
            await requests.handle(_parse(frame.get("text"), hall.config.max_message_bytes))
        except Exception as error:
            client.send(problem(error))
        # Frames already buffered arrive without a pause, and would starve the other sockets.
        await asyncio.sleep(0)


async def _next_frame(socket: WebSocket, client: Client) -> Message | None:
    """None once either end is closing. Only this wait is cut short, never a request."""
    if client.closing.done():
        return None
    with suppress(TimeoutError):
        async with asyncio.timeout(None) as wait:
            client.on_close = lambda: wait.reschedule(0)
            try:
                frame = await socket.receive()
            finally:
                client.on_close = None
            return None if frame["type"] == "websocket.disconnect" else frame
    return None


def _require_pace(hall: Hall, client: Client) -> None:
    try:
        hall.limits.messages.spend(client.guest_id)
    except Refused:
        if not hall.limits.refused_messages.allows(client.guest_id):
            client.close(PAST_A_LIMIT, "Too many messages.")
        raise


def _parse(text: str | None, most_bytes: int) -> ClientMessage:
    if text is None:
        raise Refused("malformed", "Send JSON in a text frame.")
    if len(text.encode()) > most_bytes:
        raise Refused("too_many", f"A message can have up to {most_bytes} bytes.")
    return _messages().validate_json(text)


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (text := await client.next_text()) is not None:
            await socket.send_text(text)
        await socket.close(*client.closing.result())

"""The WebSocket: who is calling, and then their messages, carried out one at a time."""

import asyncio
from collections import deque

from fastapi import APIRouter, WebSocket

from cribbage.server.errors import RequestError, problem
from cribbage.server.http.guards import address_of, own_origin
from cribbage.server.process.websocket_protocol import LINK, Link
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

_CLOSE_CODES = {"forbidden": BANNED, "too_many": PAST_A_LIMIT, "not_found": NO_GUEST}
_MOST_FRAMES_WAITING = 8


@router.websocket("/socket")
async def serve_socket(socket: WebSocket) -> None:
    services: Services = socket.app.state.services
    link: Link = socket.scope[LINK]
    await socket.accept()
    connection = Connection(link, address_of(socket.scope), socket.path_params["version"])
    reader = _Reader(services, link, connection)
    link.attach(reader, services.config.max_unread_bytes)
    token = socket.cookies.get(services.cookie_name, "")
    services.tasks.start(reader.begin(token, own_origin(socket.scope)))


class _Reader:
    """It has a task only while it has work. That is never cancelled for this socket's closing:
    a move half made must be finished."""

    def __init__(self, services: Services, link: Link, connection: Connection) -> None:
        self._services = services
        self._link = link
        self._connection = connection
        self._caller: Caller | None = None
        self._frames: deque[str | None] = deque()
        self._is_busy = True
        self._is_closed = False

    def on_frame(self, text: str | None) -> None:
        self._frames.append(text)
        if len(self._frames) >= _MOST_FRAMES_WAITING:
            self._link.set_reading(False)
        self._wake()

    def on_close(self, *, by_server: bool) -> None:
        self._is_closed = True
        if by_server:
            self._frames.clear()
        self._wake()

    async def begin(self, token: str, origin: str) -> None:
        services, connection = self._services, self._connection
        try:
            services.limits.requests.spend(connection.address)
            guest_id = await services.database.read(guests.identify, token)
            if guest_id is None:
                raise RequestError("not_found", "There is no such guest.")
            connection.guest_id = guest_id
            session = await services.connections.add(connection)
            self._caller = Caller(services, session, connection, origin)
        except Exception as error:
            refusal = problem(error)
            connection.send(refusal)
            connection.close(_CLOSE_CODES.get(refusal.code, TRY_AGAIN), refusal.code)
        await self._work()

    def _wake(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            self._services.tasks.start(self._work())

    async def _work(self) -> None:
        while self._frames and self._caller:
            await _carry_out(self._caller, self._frames.popleft())
            if self._frames:
                # These need no waiting for, and would starve the other sockets.
                await asyncio.sleep(0)
        if self._is_closed:
            self._services.club_followers.forget(self._connection)
            await self._services.connections.remove(self._connection)
        else:
            self._is_busy = False
            self._link.set_reading(True)


async def _carry_out(caller: Caller, text: str | None) -> None:
    services, connection = caller.services, caller.connection
    try:
        _require_pace(services, connection)
        await dispatch(caller, parse(text, connection.version, services.config.max_message_bytes))
    except Exception as error:
        connection.send(refusal_of(text, error))


def _require_pace(services: Services, connection: Connection) -> None:
    try:
        services.limits.messages.spend(connection.guest_id)
    except RequestError:
        if not services.limits.refused_messages.allows(connection.guest_id):
            connection.close(PAST_A_LIMIT, "Too many messages.")
        raise

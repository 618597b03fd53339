"""Carries notifications between servers, by PostgreSQL's NOTIFY, on a channel for each server.

They are sent after the commit, to the servers that then hold a socket of a guest concerned. A guest
who connects later reads what was committed. One that is lost is made up for by `mending.py`.
"""

import asyncio
import json
import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import JSON, Connection, Engine, bindparam, select, text

from cribbage.store.db.deadline import run_within
from cribbage.store.db.errors import OutOfReach
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Notification
from cribbage.store.schema import sockets

log = logging.getLogger("cribbage")

_ELSEWHERE = select(sockets.c.guest_id, sockets.c.server_id).where(
    one_of(sockets.c.guest_id), sockets.c.server_id != bindparam("here")
)
_NOTIFY = text(
    "SELECT count(pg_notify(each ->> 0, each ->> 1)) FROM json_array_elements(:sent) AS each"
).bindparams(bindparam("sent", type_=JSON))
_MOST_PAYLOAD_BYTES = 7900


class Bus:
    def __init__(
        self,
        engine: Engine,
        server_id: str,
        on_notification: Callable[[Notification], None],
        deadline_seconds: float,
    ) -> None:
        self.sent = self.heard = 0
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._server_id = server_id
        self._on_notification = on_notification
        self._deadline_seconds = deadline_seconds
        self._loop = asyncio.get_running_loop()
        self._unsent: list[Notification] = []
        self._sending: asyncio.Task[None] | None = None
        self._sender = ThreadPoolExecutor(1, "store-notify")
        self._closing = threading.Event()
        self._listener = threading.Thread(target=self._run, name="store-listen", daemon=True)
        self._listener.start()

    def publish(self, notifications: Sequence[Notification]) -> None:
        self._unsent += (each for each in notifications if each.guests or each.servers)
        if self._unsent and self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def close(self) -> None:
        self._closing.set()
        if self._sending:
            await self._sending
        self._sender.shutdown()
        await asyncio.to_thread(self._listener.join, 5)

    async def _send_all(self) -> None:
        try:
            while self._unsent:
                send, self._unsent = partial(self._send, self._unsent), []
                with suppress(OutOfReach):
                    await run_within(self._deadline_seconds, self._sender, self._engine, send)
        finally:
            self._sending = None

    def _send(self, notifications: list[Notification], connection: Connection) -> None:
        guests = list({guest for each in notifications for guest in each.guests})
        servers_of = defaultdict(list)
        for guest, server in connection.execute(
            _ELSEWHERE, {"ids": guests, "here": self._server_id}
        ):
            servers_of[guest].append(server)
        by_server = defaultdict(list)
        for each in notifications:
            concerned = set(each.servers).union(*(servers_of[guest] for guest in each.guests))
            for server in concerned - {self._server_id}:
                by_server[server].append(json.dumps((each.topic, each.subject, each.detail)))
                self.sent += 1
        if sent := [(_channel(s), p) for s, texts in by_server.items() for p in _payloads(texts)]:
            connection.execute(_NOTIFY, {"sent": sent})

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except Exception as error:
                log.debug("Not listening to the other servers: %s", error)
                self._closing.wait(0.5)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {_channel(self._server_id)}")
            # Whatever was sent while nobody listened is lost.
            self._loop.call_soon_threadsafe(self._on_notification, Notification("everything"))
            while not self._closing.is_set():
                for notification in connection.notifies(timeout=0.25):
                    self._loop.call_soon_threadsafe(self._deliver, notification.payload)

    def _deliver(self, payload: str) -> None:
        for topic, subject, detail in json.loads(payload):
            self.heard += 1
            self._on_notification(Notification(topic, subject, tuple(detail)))


def _channel(server_id: str) -> str:
    return f"cribbage_{server_id}"


def _payloads(texts: list[str]) -> Iterator[str]:
    """JSON arrays of these, each small enough for NOTIFY."""
    some: list[str] = []
    size = 0
    for each in texts:
        if size + len(each) > _MOST_PAYLOAD_BYTES:
            yield f"[{','.join(some)}]"
            some, size = [], 0
        some.append(each)
        size += len(each) + 1
    yield f"[{','.join(some)}]"

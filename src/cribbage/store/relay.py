"""Carries wakes between servers, by PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Engine, text

from cribbage.store.transaction import Transaction, Wake

log = logging.getLogger("cribbage")

_CHANNEL = "cribbage"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
# A payload must stay under 8,000 bytes, and a wake with a name in it can take 350.
_WAKES_A_PAYLOAD = 20


class Relay:
    def __init__(self, engine: Engine, on_wake: Callable[[Wake], None]) -> None:
        self._engine = engine
        self._on_wake = on_wake
        self._loop = asyncio.get_running_loop()
        self._sender = secrets.token_hex(8)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-listener", daemon=True)
        self._thread.start()

    def send(self, tx: Transaction, wakes: list[Wake]) -> None:
        for start in range(0, len(wakes), _WAKES_A_PAYLOAD):
            payload = [self._sender, wakes[start : start + _WAKES_A_PAYLOAD]]
            tx.run(_NOTIFY, payload=json.dumps(payload))

    def close(self) -> None:
        self._closing.set()
        self._thread.join(timeout=5)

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
            connection.execute(f"LISTEN {_CHANNEL}")
            # Whatever was sent while nobody listened is lost.
            self._loop.call_soon_threadsafe(self._on_wake, Wake("everything"))
            while not self._closing.is_set():
                for notification in connection.notifies(timeout=0.25):
                    sender, wakes = json.loads(notification.payload)
                    if sender != self._sender:
                        self._loop.call_soon_threadsafe(self._deliver, wakes)

    def _deliver(self, wakes: list[Any]) -> None:
        for topic, subject, detail in wakes:
            self._on_wake(Wake(topic, subject, tuple(detail)))

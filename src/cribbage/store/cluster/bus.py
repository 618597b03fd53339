"""Carries notifications between servers, by PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Engine, text

from cribbage.store.db.transaction import Notification, Transaction

log = logging.getLogger("cribbage")

_CHANNEL = "cribbage"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :payload)")
# A payload must stay under 8,000 bytes, and a notification with a name in it can take 350.
_NOTIFICATIONS_A_PAYLOAD = 20


class Bus:
    def __init__(self, engine: Engine, on_notification: Callable[[Notification], None]) -> None:
        self._engine = engine
        self._on_notification = on_notification
        self._loop = asyncio.get_running_loop()
        self._sender = secrets.token_hex(8)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-bus", daemon=True)
        self._thread.start()

    def send(self, tx: Transaction, notifications: list[Notification]) -> None:
        for start in range(0, len(notifications), _NOTIFICATIONS_A_PAYLOAD):
            payload = [self._sender, notifications[start : start + _NOTIFICATIONS_A_PAYLOAD]]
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
            self._loop.call_soon_threadsafe(self._on_notification, Notification("everything"))
            while not self._closing.is_set():
                for notification in connection.notifies(timeout=0.25):
                    sender, notifications = json.loads(notification.payload)
                    if sender != self._sender:
                        self._loop.call_soon_threadsafe(self._deliver, notifications)

    def _deliver(self, notifications: list[Any]) -> None:
        for topic, subject, detail in notifications:
            self._on_notification(Notification(topic, subject, tuple(detail)))

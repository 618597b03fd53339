"""Sending the messages that are due. Any server may, and one that fails is tried again later."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from cribbage.server.background.tasks import Tasks
from cribbage.server.config import Config
from cribbage.server.push import services
from cribbage.server.push.wording import worded
from cribbage.store.db.database import Database
from cribbage.store.push import sending, subscriptions

log = logging.getLogger("cribbage")

_AT_ONCE = 16
_GONE = (404, 410)
_TRY_AGAIN = (0, 408, 429)


class Sender:
    def __init__(
        self, database: Database, config: Config, tasks: Tasks, on_room: Callable[[], None]
    ) -> None:
        self._database = database
        self._config = config
        self._tasks = tasks
        self._on_room = on_room
        self._threads = ThreadPoolExecutor(_AT_ONCE, "push")
        self._room = _AT_ONCE

    async def start_those_due(self) -> None:
        """No more are taken than can be posted at once, so none falls due again while it waits."""
        while self._room and await self._database.read(sending.any_due):
            for push in await self._database.write(sending.take, self._room):
                self._room -= 1
                self._tasks.start(self._send(push))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _send(self, push: sending.Push) -> None:
        try:
            status = await self._post(push)
            if status in _GONE:
                await self._database.write(subscriptions.drop, push.device, push.to.endpoint)
            elif status is None or (status < 500 and status not in _TRY_AGAIN):
                await self._database.write(sending.done, push)
        finally:
            self._room += 1
        if self._room == 1:
            self._on_room()

    async def _post(self, push: sending.Push) -> int | None:
        """None if there is no longer anything to send."""
        message, key = worded(push), await self._database.read(subscriptions.site_key)
        # The host may have changed the list since the device subscribed.
        if not (message and key and services.is_known(push.to.endpoint, self._config)):
            return None
        status = await asyncio.get_running_loop().run_in_executor(
            self._threads, services.post, push.to, push.subject, message, key, self._config
        )
        if not 200 <= status < 300 and status not in _GONE:
            host = urlsplit(push.to.endpoint).hostname
            log.warning("The push service %s answered %s.", host, status or "nothing")
        return status

"""One open socket. Sending to it never waits, and what it leaves unread is bounded."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable

from cribbage.protocol.base import Message, to_json
from cribbage.protocol.v1.edge import V1Edge
from cribbage.store.cluster.sockets import Socket

NO_GUEST = 4401
BANNED = 4403
PAST_A_LIMIT = 4429
TRY_AGAIN = 1013


class Connection:
    def __init__(self, guest_id: str, address: str, version: int, most_unread: int) -> None:
        self.id = secrets.token_hex(8)
        self.guest_id = guest_id
        self.address = address
        self.version = version
        self.search: str | None = None
        """What it is looking for in the lobby; None while it is not there."""
        self.last_list: str | None = None
        self.awaits_hint = False
        self.closing: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()
        self.on_close: Callable[[], None] | None = None
        self._v1 = V1Edge() if version == 1 else None
        self._most_unread = most_unread
        self._unread = 0
        self._outbox: deque[str] = deque()
        self._ready = asyncio.Event()

    @property
    def socket(self) -> Socket:
        return Socket(self.id, self.guest_id, self.search is not None, self.version)

    def hide_from_v1(self, game_id: str) -> None:
        if self._v1:
            self._v1.hidden.add(game_id)

    def can_show(self, game_id: str) -> bool:
        return not (self._v1 and game_id in self._v1.hidden)

    def send(self, message: Message) -> None:
        if text := self._v1.text(message) if self._v1 else to_json(message):
            self.send_text(text)

    def send_text(self, text: str) -> None:
        if self.closing.done():
            return
        self._unread += len(text)
        if self._unread > self._most_unread:
            self._outbox.clear()
            self.close(PAST_A_LIMIT, "Too much was left unread.")
            return
        self._outbox.append(text)
        self._ready.set()

    def close(self, code: int, reason: str) -> None:
        if not self.closing.done():
            self.closing.set_result((code, reason))
            self._ready.set()
            if self.on_close:
                self.on_close()

    async def next_text(self) -> str | None:
        """The next message to go out; None once it is closing and all have gone."""
        while not self._outbox:
            if self.closing.done():
                return None
            self._ready.clear()
            await self._ready.wait()
        text = self._outbox.popleft()
        self._unread -= len(text)
        return text

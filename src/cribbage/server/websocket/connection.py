"""One open socket. Sending to it never waits, and what it leaves unread is bounded."""

import secrets

from cribbage.protocol.base import Message
from cribbage.protocol.v1.edge import V1Edge
from cribbage.server.process.websocket_protocol import Link
from cribbage.server.websocket.encoding import encode
from cribbage.store.cluster.sockets import Socket

NO_GUEST = 4401
BANNED = 4403
PAST_A_LIMIT = 4429
TRY_AGAIN = 1013


class Connection:
    def __init__(self, link: Link, address: str, version: int) -> None:
        self.id = secrets.token_hex(8)
        self.guest_id = ""
        self.address = address
        self.version = version
        self.search: str | None = None
        """What it is looking for in the lobby; None while it is not there."""
        self.looking_at: str | None = None
        self.awaits_hint = False
        self._link = link
        self._v1 = V1Edge() if version == 1 else None

    @property
    def socket(self) -> Socket:
        return Socket(
            self.id, self.guest_id, self.search is not None, self.version, self.looking_at
        )

    def hide_from_v1(self, game_id: str) -> None:
        if self._v1:
            self._v1.hidden.add(game_id)

    def can_show(self, game_id: str) -> bool:
        return not (self._v1 and game_id in self._v1.hidden)

    def send(self, message: Message) -> None:
        if sent := self._v1.translate(message) if self._v1 else message:
            self.send_json(encode(sent))

    def send_json(self, text: bytes) -> None:
        self._link.write(text)
        if self._link.is_overfull:
            self.close(PAST_A_LIMIT, "Too much was left unread.")

    def close(self, code: int, reason: str) -> None:
        self._link.close(code, reason)

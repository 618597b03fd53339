"""Players who speak the real protocol, cheaply enough to be thousands."""

import asyncio
import random
import time
from collections.abc import Callable
from typing import Any, TypeAlias

import httpx
from msgspec.json import decode, encode
from picows import WSError, WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

Json: TypeAlias = dict[str, Any]

PATIENCE_SECONDS = 90
# Every bot comes from one address, and some play far faster than a person.
OPEN_DOORS: dict[str, Any] = {
    f"max_{limit}": 10**6
    for limit in (
        "sockets_an_address",
        "new_guests_an_hour",
        "requests_a_second",
        "messages_a_second",
        "guest_requests_a_second",
        "challenges_a_minute",
        "games",
        "writes_waiting",
    )
}


class Dropped(Exception):
    """The socket closed."""


def choose(view: Json, rng: random.Random, discards: int = 2) -> Json:
    """Any legal action."""
    deal = view["deal"]
    match kind := view["move"]:
        case "discard":
            return {"kind": kind, "cards": rng.sample(deal["hand"], discards)}
        case "play":
            return {"kind": kind, "card": rng.choice(deal["playable"])}
        case "claim":
            return {"kind": kind, "points": rng.randrange(10)}
        case "cut":
            return {"kind": kind, "value": f"{rng.getrandbits(128):032x}"}
    return {"kind": kind}


class _Socket(WSListener):
    def __init__(self, take: Callable[[bytes], None], on_close: Callable[[], None]) -> None:
        self.is_open = False
        self._take = take
        self._on_close = on_close

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport, self.is_open = transport, True

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self._take(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.is_open = False
        self._on_close()


class Bot:
    def __init__(self, guest_id: str, cookie: str, version: int = 2) -> None:
        self.version = version
        self.bytes_received = 0
        self.id = guest_id
        self.cookie = cookie
        self.rng = random.Random(guest_id)
        self.game = ""
        self.number = 0
        self.view: Json = {}
        self.updated_at = 0.0
        self.errors: list[Json] = []
        self.latest: dict[str, Json] = {}
        self.went_back = False
        """Whether a snapshot ever lacked something that an update had acknowledged."""
        self._socket: _Socket | None = None
        self._news = asyncio.Event()

    @classmethod
    async def arrive(cls, http: httpx.AsyncClient, url: str, version: int = 2) -> "Bot":
        answer = (await http.post(f"{url}/api/v2/guest", headers={"Cookie": ""})).raise_for_status()
        bot = cls(answer.json()["id"], answer.headers["set-cookie"].split(";")[0], version)
        await bot.connect(url)
        return bot

    async def connect(self, url: str) -> None:
        socket = _Socket(self._take, self._news.set)
        try:
            await ws_connect(
                lambda: socket,
                url.replace("http", "ws", 1) + f"/api/v{self.version}/socket",
                extra_headers={"Cookie": self.cookie},
                websocket_handshake_timeout=PATIENCE_SECONDS,
            )
        except (OSError, WSError) as error:
            raise Dropped from error
        self._socket = socket
        await self.settle()

    async def close(self) -> None:
        if self._socket and self._socket.is_open:
            self._socket.transport.send_close()
            await self._socket.transport.wait_disconnected()

    async def send(self, type: str, **fields: object) -> None:
        if not (self._socket and self._socket.is_open):
            raise Dropped
        self._socket.transport.send(WSMsgType.TEXT, encode({"type": type, **fields}))

    async def until(self, condition: Callable[[], object]) -> None:
        if condition():
            return
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    if not (self._socket and self._socket.is_open):
                        raise Dropped
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError as error:
            error.add_note(f"At action {self.number}, with {self.errors=} and {self.latest=}")
            raise

    async def settle(self) -> None:
        """Wait until the server has dealt with everything sent so far."""
        self.latest.pop("pong", None)
        await self.send("ping")
        await self.until(lambda: "pong" in self.latest)

    async def act(self) -> None:
        await self.send(
            "act", game=self.game, after=self.number, action=choose(self.view, self.rng)
        )

    async def reach(self, number: int) -> None:
        await self.until(lambda: self.number >= number)

    async def move_on_from(self, game: str) -> None:
        """Wait to be at some other game than this."""
        await self.until(lambda: self.game != game)

    def _take(self, frame: bytes) -> None:
        self.bytes_received += len(frame) + (2 if len(frame) < 126 else 4)
        self._news.set()
        message = decode(frame)
        self.latest[message["type"]] = message
        match message["type"]:
            case "snapshot":
                self.went_back |= message["game"] == self.game and message["number"] < self.number
                self.game, self.number, self.view = (
                    message["game"],
                    message["number"],
                    message["view"],
                )
            case "update" if message["game"] == self.game:
                self.number, self.updated_at = message["number"], time.perf_counter()
                if message["steps"]:
                    self.view = message["steps"][-1]["view"]
            case "error":
                self.errors.append(message)


async def meet(one: Bot, two: Bot) -> None:
    """Through the lobby to a table."""
    for bot in (one, two):
        await bot.send("join_lobby")
        await bot.settle()
    await challenge(one, two)


async def challenge(one: Bot, two: Bot) -> None:
    games = one.game, two.game
    for bot, request, other in ((one, "challenge", two), (two, "accept", one)):
        errors = len(bot.errors)
        await bot.send(request, guest=other.id)
        await bot.settle()
        if len(bot.errors) > errors:
            raise RuntimeError(f"the {request} was refused: {bot.errors[-1]}")
    await one.move_on_from(games[0])
    await two.move_on_from(games[1])


def web_client() -> httpx.AsyncClient:
    # Dropped sooner than the server drops them, so that no request is sent on a closing one.
    return httpx.AsyncClient(timeout=PATIENCE_SECONDS, limits=httpx.Limits(keepalive_expiry=2))

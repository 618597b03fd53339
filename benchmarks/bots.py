"""Players who speak the real protocol, cheaply enough to be thousands."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

import httpx
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Json: TypeAlias = dict[str, Any]

PATIENCE_SECONDS = 90
# Every bot comes from one address, and some play far faster than a person.
OPEN_DOORS: dict[str, Any] = {
    f"max_{limit}": 10**6
    for limit in ("sockets_an_address", "new_guests_an_hour", "requests_a_second", "games")
} | {"max_challenges_a_minute": 10**6, "max_messages_a_second": 10**6}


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


class Bot:
    def __init__(self, guest_id: str, cookie: str) -> None:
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
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._news = asyncio.Event()

    @classmethod
    async def arrive(cls, http: httpx.AsyncClient, url: str) -> "Bot":
        answer = (await http.post(f"{url}/api/v2/guest", headers={"Cookie": ""})).raise_for_status()
        bot = cls(answer.json()["id"], answer.headers["set-cookie"].split(";")[0])
        await bot.connect(url)
        return bot

    async def connect(self, url: str) -> None:
        self._socket = await connect(
            url.replace("http", "ws", 1) + "/api/v2/socket",
            additional_headers={"Cookie": self.cookie},
            compression=None,
            ping_interval=None,
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
        )
        self._reader = asyncio.create_task(self._read(self._socket))
        await self.settle()

    async def close(self) -> None:
        if self._socket:
            await self._socket.close()

    async def send(self, type: str, **fields: object) -> None:
        assert self._socket
        try:
            await self._socket.send(to_json({"type": type, **fields}), text=True)
        except ConnectionClosed:
            raise Dropped from None

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                if self._reader is None or self._reader.done():
                    raise Dropped
                self._news.clear()
                await self._news.wait()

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

    async def _read(self, socket: ClientConnection) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    self._take(from_json(await socket.recv(decode=False)))
                    self._news.set()
        finally:
            self._news.set()

    def _take(self, message: Json) -> None:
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
    games = one.game, two.game
    for bot in (one, two):
        await bot.send("join_lobby")
        await bot.settle()
    errors = len(one.errors)
    await one.send("challenge", guest=two.id)
    await one.settle()
    if len(one.errors) > errors:
        raise RuntimeError(f"the challenge was refused: {one.errors[-1]}")
    await two.send("accept", guest=one.id)
    await one.move_on_from(games[0])
    await two.move_on_from(games[1])

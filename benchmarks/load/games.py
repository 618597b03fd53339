"""Games that each make a move every two seconds, and how long those moves take."""

import asyncio
import random
import time
from dataclasses import dataclass, field
from itertools import count

import httpx

from benchmarks.bots import Bot, meet

GAP_SECONDS = 2.0
_MOVES_IN_A_GAME = 190


@dataclass
class Run:
    """Times count only until `ends`, which is set when the last player has sat down."""

    http: httpx.AsyncClient
    url: str
    version: int
    started: asyncio.Event = field(default_factory=asyncio.Event)
    ends: float = 0.0
    online: list[float] = field(default_factory=list)
    master: list[float] = field(default_factory=list)
    pings: list[float] = field(default_factory=list)
    arrivals: int = 0
    endings: int = 0
    errors: list[object] = field(default_factory=list)

    @property
    def is_timed(self) -> bool:
        return time.perf_counter() < self.ends

    async def arrive(self) -> Bot:
        bot = await Bot.arrive(self.http, self.url, self.version)
        self.arrivals += self.is_timed
        return bot

    async def keep_pinging(self, bot: Bot) -> None:
        """The longest wait for a pong is the server's longest pause."""
        while self.is_timed:
            sent = time.perf_counter()
            await bot.settle()
            self.pings.append(time.perf_counter() - sent)
            await asyncio.sleep(0.01)


class Game:
    """Two people. When their game ends they go, and two new guests come through the lobby."""

    bots: list[Bot]

    def __init__(self, run: Run) -> None:
        self.run = run
        self._moves_left = float("inf")

    async def set_up(self, depth: float) -> None:
        """What `depth` leaves unplayed is cut from the game's end, so that as many games end."""
        await self.sit_down()
        age = random.random() * _MOVES_IN_A_GAME
        for _ in range(int(age * depth * len(self.bots) / 2)):
            await self.move()
        self._moves_left = _MOVES_IN_A_GAME - age

    async def sit_down(self) -> None:
        self.bots = [await self.run.arrive() for _ in range(2)]
        await meet(*self.bots)

    async def keep_playing(self) -> None:
        run = self.run
        # Slow, and only so that nobody forfeits while thousands of other games are being set up.
        while not run.started.is_set():
            try:
                await asyncio.wait_for(run.started.wait(), random.uniform(15, 25))
            except TimeoutError:
                await self.move()
        for due in count(time.perf_counter() + random.uniform(0, GAP_SECONDS), GAP_SECONDS):
            if due > run.ends or not run.is_timed:
                break
            await asyncio.sleep(due - time.perf_counter())
            await self.move()
        run.errors += (error for bot in self.bots for error in bot.errors)

    async def move(self) -> None:
        one, two = self.bots
        due = [bot for bot in self.bots if bot.view["move"]]
        self._moves_left -= 1
        if not due or self._moves_left < 0:
            await self._make_way()
            return
        mover = one.rng.choice(due)
        opponent, number = two if mover is one else one, mover.number + 1
        sent, is_timed = time.perf_counter(), self.run.is_timed
        await mover.act()
        await opponent.reach(number)
        if is_timed:
            self.run.online.append(opponent.updated_at - sent)
        await mover.reach(number)

    async def _make_way(self) -> None:
        for bot in self.bots:
            await bot.send("leave", game=bot.game)
            await bot.settle()
            await bot.close()
            self.run.errors += bot.errors
        self.run.endings += self.run.is_timed
        self._moves_left = float("inf")
        await self.sit_down()


class GameAgainstMaster(Game):
    async def sit_down(self) -> None:
        self.bots = [bot := await self.run.arrive()]
        level, cookie = {"settings": {"level": "master"}}, {"Cookie": bot.cookie}
        await self.run.http.patch(f"{self.run.url}/api/v2/guest", json=level, headers=cookie)
        await bot.send("new_game")
        await bot.move_on_from("")

    async def move(self) -> None:
        (bot,) = self.bots
        if bot.view["phase"] == "over":
            game = bot.game
            await bot.send("new_game")
            await bot.move_on_from(game)
            return
        sent, is_timed = time.perf_counter(), self.run.is_timed
        await bot.act()
        await bot.settle()
        await bot.until(lambda: bot.view["move"] or bot.view["phase"] == "over")
        if is_timed:
            self.run.master.append(time.perf_counter() - sent)

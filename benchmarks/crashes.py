"""`kill -9` at random moments, with games in progress, and then an audit of the database.

    python -m benchmarks.crashes --kills 100
    python -m benchmarks.crashes --kills 300 --postgresql

The first kills one server on SQLite. The second kills one of two workers, or else PostgreSQL.
"""

import asyncio
import json
import random
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
import typer
from sqlalchemy import select

from benchmarks.bots import OPEN_DOORS, PATIENCE_SECONDS, Bot, Dropped, Json, choose, meet
from benchmarks.postgres import Postgres, running_postgres
from benchmarks.serving import ServerProcess, eventually
from cribbage.store import schema
from cribbage.store.db.commands import run_once


class Crowd:
    """Bots who play through any trouble as the page does: reconnect, and send it again."""

    def __init__(self, urls: Sequence[str]) -> None:
        self.bots: list[Bot] = []
        self.made: dict[tuple[str, int], list[Json]] = defaultdict(list)
        """Every action that each seat of each game meant to make, once."""
        self.moves: dict[Bot, int] = defaultdict(int)
        self.waits = 0
        self._urls = urls
        self._stopping = False

    @asynccontextmanager
    async def playing(self, matches: int, against_quincy: int) -> AsyncIterator[None]:
        async with httpx.AsyncClient(timeout=PATIENCE_SECONDS) as http:
            for number in range(2 * matches + against_quincy):
                self.bots.append(await Bot.arrive(http, self._urls[number % len(self._urls)]))
        for number in range(matches):
            await meet(*self.bots[2 * number : 2 * number + 2])
        async with asyncio.TaskGroup() as group:
            for number, bot in enumerate(self.bots):
                group.create_task(self._play(bot, is_online=number < 2 * matches))
            yield
            self._stopping = True
        for bot in self.bots:
            await bot.close()

    async def all_play_on(self) -> None:
        """Wait until every bot has made some more moves."""
        before = dict(self.moves)
        async with asyncio.timeout(PATIENCE_SECONDS):
            for bot in self.bots:
                while self.moves[bot] < before.get(bot, 0) + 3:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)

    def audit(self, database: str) -> list[str]:
        """What is wrong: a move lost or doubled, a forfeit, or an error other than `wait`."""
        query = select(schema.actions).order_by(schema.actions.c.number)
        stored = defaultdict(list)
        for row in run_once(database, lambda tx: tx.run(query).all(), writes=False):
            stored[row.game_id, row.seat].append(json.loads(row.action))
        return [
            *(f"{seat} differs" for seat, actions in self.made.items() if stored[seat] != actions),
            *(f"{bot.game} lost an acknowledged move" for bot in self.bots if bot.went_back),
            *(
                f"{s} was forfeited"
                for s in stored
                for a in stored[s]
                if a["kind"] in ("forfeit", "abandon")
            ),
            *(str(error) for bot in self.bots for error in bot.errors if error["code"] != "wait"),
        ]

    async def _play(self, bot: Bot, *, is_online: bool) -> None:
        asked_after = None
        while not self._stopping:
            if bot.view.get("move"):
                game, seat, action = bot.game, bot.view["seat"], choose(bot.view, bot.rng)
                await self._insist(bot, "act", game=game, after=bot.number, action=action)
                self.made[game, seat].append(action)
                self.moves[bot] += 1
            elif bot.view.get("phase", "over") == "over" and asked_after != bot.game:
                asked_after = bot.game
                await self._insist(
                    bot,
                    "rematch" if is_online else "new_game",
                    **({"game": bot.game} if is_online else {}),
                )
            else:
                await self._insist(bot, "ping")
            await asyncio.sleep(bot.rng.uniform(0, 0.03))

    async def _insist(self, bot: Bot, type: str, **fields: object) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                errors = len(bot.errors)
                try:
                    if type == "rematch" and bot.game != fields["game"]:
                        return
                    if type != "ping":
                        await bot.send(type, **fields)
                    await bot.settle()
                except Dropped:
                    with suppress(Dropped):
                        await bot.connect(bot.rng.choice(self._urls))
                else:
                    if all(error["code"] != "wait" for error in bot.errors[errors:]):
                        return
                    self.waits += 1
                await asyncio.sleep(0.1)


def restart(server: ServerProcess | Postgres) -> None:
    server.kill()
    server.start()


def kill_a_worker(server: ServerProcess) -> None:
    """The oldest, and then wait until the one that replaces it is taking players."""
    workers = server.workers
    workers[0].kill()

    def is_replaced() -> bool:
        with suppress(psutil.NoSuchProcess):
            return any(each.children() for each in server.workers if each not in workers)
        return False

    eventually(is_replaced)


async def crash(url: str, kills: Sequence[Callable[[], None]], matches: int = 8) -> Crowd:
    crowd, rng = Crowd([url]), random.Random(1)
    async with crowd.playing(matches, against_quincy=2):
        await crowd.all_play_on()
        for kill in kills:
            await asyncio.sleep(rng.uniform(0.15, 0.6))
            await asyncio.to_thread(kill)
        await crowd.all_play_on()
    return crowd


def main(kills: int = 100, database: str | None = None, postgresql: bool = False) -> None:
    with TemporaryDirectory() as folder, ExitStack() as running:
        if postgresql:
            postgres = running.enter_context(running_postgres())
            database = postgres.new_database()
        server = ServerProcess(Path(folder), database, workers=1 + postgresql, **OPEN_DOORS)
        running.enter_context(server)
        ways = [partial(restart, server)]
        if postgresql:
            ways = [partial(kill_a_worker, server), partial(restart, postgres)]
        crowd = asyncio.run(crash(server.url, [ways[n % len(ways)] for n in range(kills)]))
        faults = crowd.audit(server.database)
    games = len({game for game, _ in crowd.made})
    print(
        f"{kills} kills, {sum(crowd.moves.values())} moves in {games} games: {len(faults)} faults"
    )
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    typer.run(main)

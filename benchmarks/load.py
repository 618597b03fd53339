"""Many games at once on one server: latency, CPU and memory.

    python -m benchmarks.load --online 1000
    python -m benchmarks.load --online 500 --master 100

Each game makes one move every two seconds. Games are first played to a random depth, so that
some end during the run; those players go back through the lobby, where one more guest for
every ten games sits watching the list.
"""

import asyncio
import gc
import random
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
import typer
import uvloop

from benchmarks.bots import OPEN_DOORS, Bot, meet
from benchmarks.serving import ServerProcess

_MOVES_IN_A_GAME = 190
_SETTING_UP_AT_ONCE = 24


@dataclass
class Run:
    """Latencies count only between `starts` and `ends`."""

    gap: float
    starts: float = float("inf")
    ends: float = float("inf")
    online: list[float] = field(default_factory=list)
    master: list[float] = field(default_factory=list)
    bots: list[Bot] = field(default_factory=list)

    def note(self, latencies: list[float], sent: float, answered: float) -> None:
        if self.starts <= sent < self.ends:
            latencies.append(answered - sent)


async def online_move(run: Run, one: Bot, two: Bot) -> None:
    due = [bot for bot in (one, two) if bot.view["move"]]
    if not due:
        for bot in (one, two):
            await bot.send("leave", game=bot.game)
        await meet(one, two)
        return
    mover = one.rng.choice(due)
    opponent, number = two if mover is one else one, mover.number + 1
    sent = time.perf_counter()
    await mover.act()
    await opponent.reach(number)
    run.note(run.online, sent, opponent.updated_at)
    await mover.reach(number)


async def master_move(run: Run, bot: Bot) -> None:
    if bot.view["phase"] == "over":
        game = bot.game
        await bot.send("new_game")
        await bot.move_on_from(game)
        return
    sent = time.perf_counter()
    await bot.act()
    await bot.settle()
    await bot.until(lambda: bot.view["move"] or bot.view["phase"] == "over")
    run.note(run.master, sent, time.perf_counter())


async def keep_playing(run: Run, table: list[Bot], ready: asyncio.Event) -> None:
    # Slow, and only so that nobody forfeits while thousands of other games are being set up.
    while not ready.is_set():
        try:
            await asyncio.wait_for(ready.wait(), random.uniform(15, 25))
        except TimeoutError:
            await move(run, table)
    due = time.perf_counter() + random.uniform(0, run.gap)
    while due < run.ends and time.perf_counter() < run.ends:
        await asyncio.sleep(due - time.perf_counter())
        await move(run, table)
        due += run.gap


async def move(run: Run, table: list[Bot]) -> None:
    await (online_move(run, *table) if len(table) == 2 else master_move(run, table[0]))


async def sit_down(
    run: Run, http: httpx.AsyncClient, url: str, seats: int, depth: float
) -> list[Bot]:
    table = [await Bot.arrive(http, url) for _ in range(seats)]
    if seats == 2:
        await meet(*table)
    else:
        level = {"settings": {"level": "master"}}
        await http.patch(f"{url}/api/v2/guest", json=level, headers={"Cookie": table[0].cookie})
        await table[0].send("new_game")
        await table[0].move_on_from("")
    for _ in range(int(random.random() * depth * _MOVES_IN_A_GAME * seats / 2)):
        await move(run, table)
    return table


async def measure(
    server: ServerProcess, online: int, master: int, seconds: float, depth: float
) -> None:
    run, process, ready = Run(gap=2.0), psutil.Process(server.process.pid), asyncio.Event()
    turn = asyncio.Semaphore(_SETTING_UP_AT_ONCE)
    async with httpx.AsyncClient(timeout=90) as http, asyncio.TaskGroup() as playing:
        # One short game first, so that the idle figure has the engine loaded.
        (first,) = await sit_down(run, http, server.url, seats=1, depth=0)
        for _ in range(20):
            await move(run, [first])
        await first.close()
        idle = process.memory_info().rss

        async def set_up(seats: int) -> None:
            async with turn:
                table = await sit_down(run, http, server.url, seats, depth)
            run.bots += table
            playing.create_task(keep_playing(run, table, ready))

        await asyncio.gather(*map(set_up, [2] * online + [1] * master))
        for _ in range(online // 10):
            run.bots.append(watcher := await Bot.arrive(http, server.url))
            await watcher.send("join_lobby")
        # The generator's own collections would be counted as the server's delay.
        gc.disable()
        run.starts = time.perf_counter() + 2 * run.gap
        run.ends = run.starts + seconds
        ready.set()
        await asyncio.sleep(2 * run.gap)
        cpu, own_cpu, peak = -sum(process.cpu_times()[:2]), -time.process_time(), 0
        while time.perf_counter() < run.ends:
            await asyncio.sleep(0.25)
            peak = max(peak, process.memory_info().rss)
        cpu += sum(process.cpu_times()[:2])
        own_cpu += time.process_time()

    moves = len(run.online) + len(run.master)
    print(f"{online} online games and {master} against master, for {seconds:.0f} s")
    print(f"  moves: {moves}, {moves / seconds:.0f} a second")
    report("move to opponent's update", run.online)
    report("move to master's reply", run.master)
    print(f"  server CPU: {100 * cpu / seconds:.0f}% of a core, {1000 * cpu / moves:.2f} ms a move")
    print(f"  generator CPU: {100 * own_cpu / seconds:.0f}% of a core")
    each = (peak - idle) / (online + master) / 1000
    print(f"  memory: {peak / 1e6:.0f} MB, from {idle / 1e6:.0f} MB idle; {each:.0f} KB a game")
    errors = sum(len(bot.errors) for bot in run.bots) + server.output.count(" ERROR ")
    print(f"  errors: {errors}")
    print(*(line for line in server.output.splitlines() if "garbage" in line), sep="\n")


def report(what: str, seconds: list[float]) -> None:
    if seconds:
        middle, high, worst = (
            1000 * s for s in (median(seconds), quantiles(seconds, n=100)[98], max(seconds))
        )
        print(
            f"  {what}: median {middle:.1f} ms, 99th percentile {high:.1f} ms, worst {worst:.0f} ms"
        )


def main(
    online: int = 1000,
    master: int = 0,
    seconds: float = 60,
    depth: float = typer.Option(1.0, help="How far into a game the set-up may play, from 0 to 1."),
    database: str | None = typer.Option(None, help="An empty one; a new SQLite file if not given."),
) -> None:
    if hasattr(psutil, "RLIMIT_NOFILE"):
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder), database, **OPEN_DOORS) as server,
    ):
        uvloop.run(measure(server, online, master, seconds, depth))


if __name__ == "__main__":
    typer.run(main)

"""Many games at once on one server: latency, pauses, CPU and memory.

    python -m benchmarks.load --online 3000
    python -m benchmarks.load --online 3000 --relay
    python -m benchmarks.load --online 500 --master 100 --flood

Each game makes one move every two seconds, timed from the moment that the last player sits down.
Games are first played to a random depth, so some end during the run and new guests take their
place. One more guest for every ten games watches the lobby's list.
"""

import asyncio
import gc
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import typer
import uvloop

from benchmarks.bots import OPEN_DOORS, web_client
from benchmarks.load.games import Game, GameAgainstMaster, Run
from benchmarks.load.relay import RelayedGame, RelayProcess
from benchmarks.postgres import running_postgres
from benchmarks.serving import ServerProcess
from cribbage.server.process.systems import allow_many_sockets

_SETTING_UP_AT_ONCE = 48
_REVIEWS_AT_ONCE = 16


async def finished_game(run: Run) -> GameAgainstMaster:
    game = GameAgainstMaster(run)
    await game.sit_down()
    while game.bots[0].view["phase"] != "over":
        await game.move()
    return game


async def flood_reviews(run: Run, game: Game) -> None:
    (bot,) = game.bots
    address, answers = f"{run.url}/api/v2/games/{bot.game}/review", []

    async def keep_asking() -> None:
        while run.is_timed:
            answer = await run.http.get(address, headers={"Cookie": bot.cookie})
            answers.append(answer.status_code)
            await asyncio.sleep(0.1 if answer.is_error else 0)

    await asyncio.gather(*(keep_asking() for _ in range(_REVIEWS_AT_ONCE)))
    print(f"One guest asked for {len(answers)} reviews, and got {answers.count(200)}")


async def measure(
    server: ServerProcess,
    online: int,
    master: int,
    seconds: float,
    depth: float,
    version: int,
    flood: bool,
) -> None:
    is_real, turn = not isinstance(server, RelayProcess), asyncio.Semaphore(_SETTING_UP_AT_ONCE)
    async with web_client() as http, asyncio.TaskGroup() as tasks:
        run = Run(http, server.url, version)
        # One game first, so that the idle figure has the engine loaded.
        first = await finished_game(run) if is_real else RelayedGame(run)
        if not is_real:
            await first.sit_down()
        await asyncio.sleep(5)
        idle = server.memory()
        watchers = [await run.arrive() for _ in range(online // 10 * is_real)]
        for watcher in watchers:
            await watcher.send("join_lobby")

        async def set_up(game: Game) -> None:
            async with turn:
                await game.set_up(depth)
            tasks.create_task(game.keep_playing())

        # The generator's own collections would be counted as the server's delay.
        gc.disable()
        kinds = [Game if is_real else RelayedGame] * online + [GameAgainstMaster] * master
        await asyncio.gather(*(set_up(kind(run)) for kind in kinds))
        cpu, own_cpu, peak = -server.cpu_seconds(), -time.process_time(), server.memory()
        run.ends = time.perf_counter() + seconds
        run.started.set()
        print("Everyone is seated. Timing...", flush=True)
        tasks.create_task(run.keep_pinging(first.bots[0]))
        if flood:
            tasks.create_task(flood_reviews(run, first))
        await asyncio.sleep(seconds)
        cpu += server.cpu_seconds()
        own_cpu += time.process_time()
        peak = max(peak, server.memory())

    moves = len(run.online) + len(run.master)
    print(f"{online} online games and {master} against master, for {seconds:.0f} s")
    print(f"  {moves / seconds:.0f} moves a second; {run.endings} ended, {run.arrivals} arrived")
    report("move to opponent's update", run.online)
    report("move to master's reply", run.master)
    report("ping", run.pings)
    print(f"  server CPU: {100 * cpu / seconds:.0f}% of a core, {1000 * cpu / moves:.2f} ms a move")
    print(f"  generator CPU: {100 * own_cpu / seconds:.0f}% of a core")
    each = (peak - idle) / (online + master) / 1000
    print(f"  memory: {peak / 1e6:.0f} MB, from {idle / 1e6:.0f} MB idle; {each:.0f} KB a game")
    print(f"  errors: {len(run.errors) + server.output.count(' ERROR ')}", *run.errors[:1])
    print(*(line for line in server.output.splitlines() if "garbage" in line), sep="\n")


def report(what: str, seconds: list[float]) -> None:
    if seconds:
        percentiles = quantiles(seconds, n=100, method="inclusive")
        middle, high, worst = (1000 * s for s in (median(seconds), percentiles[98], max(seconds)))
        print(
            f"  {what}: median {middle:.1f} ms, 99th percentile {high:.1f} ms, worst {worst:.0f} ms"
        )


def main(
    online: int = 1000,
    master: int = 0,
    seconds: float = 60,
    depth: float = typer.Option(1.0, help="How far into a game the set-up may play, from 0 to 1."),
    database: str | None = typer.Option(None, help="An empty one; a new SQLite file if not given."),
    postgresql: bool = typer.Option(False, help="Start a PostgreSQL, and use that."),
    workers: int = 1,
    protocol: int = 2,
    flood: bool = typer.Option(False, help="One guest asks for reviews without a pause."),
    relay: bool = typer.Option(False, help="Measure a bare relay of the same messages instead."),
) -> None:
    allow_many_sockets()
    kind = RelayProcess if relay else ServerProcess
    with TemporaryDirectory() as folder, ExitStack() as running:
        if postgresql:
            database = running.enter_context(running_postgres()).new_database()
        server = running.enter_context(kind(Path(folder), database, workers=workers, **OPEN_DOORS))
        uvloop.run(measure(server, online, master, seconds, depth, protocol, flood))


if __name__ == "__main__":
    typer.run(main)

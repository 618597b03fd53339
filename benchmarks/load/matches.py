"""Matches begun and ended each second on PostgreSQL, through the real protocol.

    python -m benchmarks.load.matches --workers 2

Each is a challenge, its acceptance, one player's leaving, which ends the game, and the other's.
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
import uvloop

from benchmarks.bots import OPEN_DOORS, Bot, challenge, web_client
from benchmarks.postgres import Postgres, running_postgres
from benchmarks.serving import ServerProcess


async def keep_meeting(one: Bot, two: Bot, until: float) -> int:
    matches = 0
    while time.perf_counter() < until:
        await challenge(one, two)
        for bot in (one, two):
            await bot.send("leave", game=bot.game)
            await bot.settle()
        matches += 1
    return matches


async def measure(server: ServerProcess, postgres: Postgres, pairs: int, seconds: float) -> None:
    async with web_client() as http:
        bots = [await Bot.arrive(http, server.url) for _ in range(2 * pairs)]
    for bot in bots:
        await bot.send("join_lobby")
        await bot.settle()
    # The engine loads meanwhile.
    await asyncio.sleep(8)
    clocks = {
        "server": server.cpu_seconds,
        "PostgreSQL": postgres.cpu_seconds,
        "generator": time.process_time,
    }
    started, before = time.perf_counter(), {name: read() for name, read in clocks.items()}
    meetings = (keep_meeting(bots[n], bots[n + pairs], started + seconds) for n in range(pairs))
    matches = sum(await asyncio.gather(*meetings))
    seconds = time.perf_counter() - started
    print(f"{matches} matches in {seconds:.0f} s: {matches / seconds:.0f} a second")
    for name, read in clocks.items():
        print(f"  {name}: {1000 * (read() - before[name]) / matches:.1f} ms of CPU a match")
    print(f"  errors: {sum(len(bot.errors) for bot in bots) + server.output.count(' ERROR ')}")


def main(workers: int = 1, pairs: int = 100, seconds: float = 20) -> None:
    with (
        TemporaryDirectory() as folder,
        running_postgres() as postgres,
        ServerProcess(
            Path(folder), postgres.new_database(), workers=workers, **OPEN_DOORS
        ) as server,
    ):
        uvloop.run(measure(server, postgres, pairs, seconds))


if __name__ == "__main__":
    typer.run(main)

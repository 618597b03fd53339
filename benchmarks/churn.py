"""Games opened and left, one after another: does the server's memory level off?

    python -m benchmarks.churn --games 20000

Half are against Quincy and half online. Each is cut and dealt by new guests, who then vanish.
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer
import uvloop

from benchmarks.bots import OPEN_DOORS, Bot, meet
from benchmarks.serving import ServerProcess

_AT_ONCE = 20
_READINGS = 10


async def open_and_leave(http: httpx.AsyncClient, url: str, games: int, seats: int) -> None:
    for _ in range(games):
        table = [await Bot.arrive(http, url) for _ in range(seats)]
        if seats == 2:
            await meet(*table)
        else:
            await table[0].send("new_game")
            await table[0].move_on_from("")
        for bot in table:
            await bot.act()
            await bot.settle()
        for bot in table:
            await bot.close()


async def measure(server: ServerProcess, games: int) -> None:
    each = games // _READINGS // _AT_ONCE
    async with httpx.AsyncClient(timeout=90) as http:
        for reading in range(1, _READINGS + 1):
            await asyncio.gather(
                *(open_and_leave(http, server.url, each, 1 + n % 2) for n in range(_AT_ONCE))
            )
            opened = reading * each * _AT_ONCE
            print(f"{opened:>6} games: {server.memory() / 1e6:.1f} MB", flush=True)
    print(f"errors logged: {server.output.count(' ERROR ')}")


def main(games: int = 20_000) -> None:
    with TemporaryDirectory() as folder, ServerProcess(Path(folder), **OPEN_DOORS) as server:
        uvloop.run(measure(server, games))


if __name__ == "__main__":
    typer.run(main)

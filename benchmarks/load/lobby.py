"""The bytes that one arrival in a full lobby sends to those who are there.

python -m benchmarks.load.lobby --watchers 2000
"""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer
import uvloop

from benchmarks.bots import OPEN_DOORS, Bot, web_client
from benchmarks.serving import ServerProcess
from cribbage.server.process.systems import allow_many_sockets

_QUIET_SECONDS = 5


async def join(http: httpx.AsyncClient, url: str, version: int) -> Bot:
    bot = await Bot.arrive(http, url, version)
    await bot.send("join_lobby")
    await bot.settle()
    return bot


async def all_told(bots: list[Bot], free: int) -> int:
    """Wait until each has the new count and nothing more comes. Gives the bytes so far."""
    for bot in bots:
        await bot.until(lambda bot=bot: _free(bot) == free)  # type: ignore[misc]
    await asyncio.sleep(_QUIET_SECONDS)
    return sum(bot.bytes_received for bot in bots)


def _free(bot: Bot) -> int:
    return int((bot.latest.get("lobby_edit") or bot.latest["lobby"])["free"])


async def measure(server: ServerProcess, watchers: int, version: int) -> None:
    async with web_client() as http:
        bots = [await join(http, server.url, version) for _ in range(watchers)]
        before, cpu = await all_told(bots, watchers), -server.cpu_seconds()
        newcomer = await join(http, server.url, version)
        sent = await all_told(bots, watchers + 1) - before
        cpu += server.cpu_seconds()
    print(f"One arrival among {watchers}: {(sent + newcomer.bytes_received) / 1000:.0f} KB")
    print(f"  {sent / watchers:.0f} bytes a watcher; {1000 * cpu:.0f} ms of the server's CPU")


def main(watchers: int = 2000, protocol: int = 2) -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder, ServerProcess(Path(folder), **OPEN_DOORS) as server:
        uvloop.run(measure(server, watchers, protocol))


if __name__ == "__main__":
    typer.run(main)

"""What each of four servers hears, when only some have anything to do with the games.

    python -m benchmarks.load.notifications

The first two share their games, a seat each. The third has both seats of its own games, and the
fourth has only guests who sit still.
"""

import asyncio
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.bots import OPEN_DOORS, Bot, meet, web_client
from benchmarks.postgres import running_postgres
from benchmarks.serving import ServerProcess, free_port

_ROLES = ("one seat of each game", "the other seat", "both seats of its games", "no game")


async def play(one: Bot, two: Bot) -> int:
    """From the lobby to the game's end. Gives its moves."""
    await meet(one, two)
    while mover := next((bot for bot in (one, two) if bot.view["move"]), None):
        number = mover.number + 1
        await mover.act()
        await asyncio.gather(one.reach(number), two.reach(number))
    return one.number


async def measure(urls: list[str], games: int) -> None:
    async with web_client() as http:
        bots = [[await Bot.arrive(http, url) for _ in range(2 * games)] for url in urls]
    shared = map(play, bots[0][:games], bots[1])
    local = map(play, bots[2][:games], bots[2][games:])
    moves = await asyncio.gather(*shared, *local)
    print(f"{sum(moves[:games])} moves in shared games, {sum(moves[games:])} on one server")


def counted(port: int) -> dict[str, float]:
    metrics = text_string_to_metric_families(httpx.get(f"http://127.0.0.1:{port}").text)
    samples = next(each for each in metrics if each.name == "cribbage_notifications").samples
    return {sample.labels["way"]: sample.value for sample in samples}


def main(games: int = 50) -> None:
    ports = [free_port() for _ in _ROLES]
    with TemporaryDirectory() as folder, running_postgres() as postgres, ExitStack() as running:
        database = postgres.new_database()
        servers = [
            ServerProcess(Path(folder, str(port)), database, metrics_port=port, **OPEN_DOORS)
            for port in ports
        ]
        uvloop.run(measure([running.enter_context(each).url for each in servers], games))
        for role, counts in zip(_ROLES, map(counted, ports), strict=True):
            print(f"  with {role}: sent {counts['sent']:.0f}, decoded {counts['heard']:.0f}")


if __name__ == "__main__":
    typer.run(main)

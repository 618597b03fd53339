"""A night of 200: how long pairing takes, and how soon a result is on every phone.

python -m benchmarks.club.scale [--postgresql]
"""

import json
import random
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from websockets.sync.client import ClientConnection, connect

from benchmarks.bots import OPEN_DOORS, PATIENCE_SECONDS
from benchmarks.club.club import Club
from benchmarks.postgres import running_postgres
from benchmarks.serving import ServerProcess
from benchmarks.slow.player import SlowPlayer
from benchmarks.slow.scale import report


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def screen_of(url: str, player: SlowPlayer, club: Club) -> ClientConnection:
    cookie = "; ".join(f"{name}={value}" for name, value in player.http.cookies.items())
    address = f"{url.replace('http', 'ws', 1)}/api/v2/socket"
    socket = connect(address, additional_headers={"Cookie": cookie}, max_queue=None, proxy=None)
    socket.__enter__().send(json.dumps({"type": "follow_club", "key": club.id}))
    return socket


def wait_for_version(screens: list[ClientConnection], version: int) -> None:
    for screen in screens:
        while (json.loads(screen.recv(PATIENCE_SECONDS)).get("club") or {}).get(
            "version"
        ) != version:
            pass


def main(players: int = 200, postgresql: bool = False) -> None:
    rng = random.Random(1)
    with TemporaryDirectory() as folder, ExitStack() as running:
        database = running.enter_context(running_postgres()).new_database() if postgresql else None
        server = running.enter_context(ServerProcess(Path(folder), database, **OPEN_DOORS))
        club = Club(server.url, players)
        club.open_night()
        call, last = club.host.call, list(club.members)[-1]
        report("Starting the night", [seconds_for(lambda: call("POST", f"{club.night}/start"))])
        confirming, pairing, reaching = [], [], []
        for _ in range(8):
            first, *others = club.called()
            for game in others:
                score = {"winner": rng.randrange(2), "loser_score": rng.randrange(60, 121)}
                club.enter(game, 0, score)
                confirming.append(seconds_for(partial(club.enter, game, 1, score)))
            with ExitStack() as hall:
                people = club.members.values()
                screens = [hall.enter_context(screen_of(server.url, each, club)) for each in people]
                wait_for_version(screens, club.enter(first, 0, score)["version"])
                started = time.perf_counter()
                wait_for_version(screens, club.enter(first, 1, score)["version"])
                reaching.append(time.perf_counter() - started)
            for where in ("left", "board"):
                path = f"{club.night}/players/{last}"
                pairing.append(seconds_for(partial(call, "PUT", path, {"where": where})))
        report(f"A result, and the calls that follow, {len(confirming)} times", confirming)
        report(f"Pairing all that is left afresh, {len(pairing)} times", pairing)
        report(f"From a result to the last of {players} screens, {len(reaching)} times", reaching)


if __name__ == "__main__":
    typer.run(main)

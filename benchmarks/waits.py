"""What one person waits for: the server's start, `cribbage score`, and Statistics.

python -m benchmarks.waits
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks.serving import ServerProcess
from cribbage.competition.terms import Setup
from cribbage.rules.actions import Action, Cut, Discard, Go, Next, Play
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import Game, HouseRules
from cribbage.rules.view import view
from cribbage.store.db.commands import run_once
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import active, games
from cribbage.store.games.finish import finish

_HISTORY = 10_000
_SOLO = HouseRules(solo=True)


def timed(what: str, work: Callable[[], object], times: int) -> None:
    seconds = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    middle, worst = 1000 * median(seconds), 1000 * max(seconds)
    print(f"{what}: median {middle:.0f} ms; the worst of {times}, {worst:.0f} ms")


def played_out(seed: str) -> Game:
    game = start(Shuffle(seed), _SOLO)
    while not game.result:
        seen = view(game, 1 if move_due(game, 1) else 0)
        action: Action = Cut() if seen.move == "cut" else Go() if seen.move == "go" else Next()
        if seen.deal and seen.move in ("discard", "play"):
            action = (
                Play(seen.deal.playable[0]) if seen.move == "play" else Discard(seen.deal.hand[:2])
            )
        game, _ = apply(game, seen.seat, action)
    return game


def give_history(tx: Transaction, guest_id: str) -> None:
    """Statistics reads only summaries, so fifty real games' summaries stand for them all."""
    finished = [played_out(str(number)) for number in range(50)]
    for _ in range(_HISTORY):
        opponent = random.choice(("easy", "medium", "hard", "master", games.ONLINE))
        game_id = games.create(tx, opponent, Setup(_SOLO), ((guest_id, "Ann"), (None, "Quincy")))
        finish(tx, games.find(tx, game_id), random.choice(finished), time.time())
        active.vacate(tx, game_id, guest_id)


def main() -> None:
    command = Path(sys.executable).with_name("cribbage")
    timed("cribbage score", lambda: subprocess.check_output([command, "score", "5C5D5HJS5S"]), 20)
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        httpx.Client() as http,
    ):

        def start_again() -> None:
            server.kill()
            server.start()
            http.get(server.url).raise_for_status()

        timed("a later start, to the first page", start_again, 10)
        guest_id = http.post(f"{server.url}/api/v2/guest").json()["id"]
        server.stop()
        run_once(server.database, lambda tx: give_history(tx, guest_id), writes=True)
        server.start()
        # Long enough for the engine to load, which is not what is being timed.
        time.sleep(5)
        address = f"{server.url}/api/v2/statistics"
        timed(f"Statistics of {_HISTORY:,} games", lambda: http.get(address).raise_for_status(), 20)


if __name__ == "__main__":
    main()

"""`kill -9` at random moments in rated slow games, and then an audit.

    python -m benchmarks.slow.crashes --kills 50

A player looks at a game only when notified, so a lost notification would stall it for good.
"""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import typer
from sqlalchemy import select

from benchmarks.bots import OPEN_DOORS
from benchmarks.postgres import running_postgres
from benchmarks.push_service import PushService
from benchmarks.serving import ServerProcess, eventually
from benchmarks.slow.player import SlowPlayer
from cribbage.store import schema
from cribbage.store.db.commands import run_once


class Pair:
    def __init__(self, url: str, service: PushService) -> None:
        self.players = SlowPlayer(url), SlowPlayer(url)
        self.phones = [each.subscribe(service) for each in self.players]
        self.games: list[str] = []
        self._read = [0, 0]

    def play(self, stopping: Event) -> None:
        """Game after game. The last is given up."""
        ann, bob = self.players
        while not stopping.is_set():
            self.games.append(game := ann.begin_with(bob))
            self._play_on(bob, game)
            while not (stopping.is_set() or self._answer_a_notification(game)):
                pass
        ann.call("POST", f"/slow/{self.games[-1]}/leave")

    def _answer_a_notification(self, game: str) -> bool:
        """True if the game is over."""
        seat, *_ = eventually(
            lambda: [s for s, phone in enumerate(self.phones) if len(phone.topics) > self._read[s]]
        )
        self._read[seat] = len(self.phones[seat].topics)
        return self._play_on(self.players[seat], game)

    def _play_on(self, player: SlowPlayer, game: str) -> bool:
        while (position := player.look(game))[1]["move"] and not position[1]["result"]:
            player.move(game, *position)
        return bool(position[1]["result"])

    def faults(self, database: str) -> list[str]:
        mine = select(schema.actions).where(schema.actions.c.game_id.in_(self.games))
        rows = run_once(database, lambda tx: tx.run(mine).all(), writes=False)
        stored = {(row.game_id, row.number): json.loads(row.action) for row in rows}
        found = []
        for player in self.players:
            found += [
                f"{game} lacks the move after {after}"
                for game, after, action in player.made
                if stored.get((game, after + 1)) != action
            ]
            rated = player.call("GET", "/ratings")
            changes = rated["changes"]
            if rated["games"] != len(self.games) or [c["game"] for c in changes] != self.games:
                found.append(f"{player.id} does not have one rating change a game")
            if any(one["after"] != two["before"] for one, two in pairwise(changes)):
                found.append(f"{player.id}'s rating changes do not follow on")
        return found


def crash(folder: Path, database: str | None, kills: int, pairs: int) -> tuple[str, list[str]]:
    """What was done, and any faults."""
    rng, stopping = random.Random(1), Event()
    with PushService(folder) as service, ThreadPoolExecutor(pairs) as threads:
        server = ServerProcess(folder, database, **OPEN_DOORS)
        server.environment |= service.environment
        with server:
            crowd = [Pair(server.url, service) for _ in range(pairs)]
            playing = [threads.submit(pair.play, stopping) for pair in crowd]
            eventually(lambda: all(pair.games for pair in crowd))
            for _ in range(kills):
                # Long enough for a heartbeat, or the site's clock would stand still.
                time.sleep(rng.uniform(1, 4))
                server.kill()
                server.start()
            stopping.set()
            for each in playing:
                each.result()
            faults = [fault for pair in crowd for fault in pair.faults(server.database)]
    moves = sum(len(player.made) for pair in crowd for player in pair.players)
    pushes = sum(len(phone.topics) for pair in crowd for phone in pair.phones)
    games = sum(len(pair.games) for pair in crowd)
    return f"{kills} kills, {moves} moves, {games} rated games, {pushes} notifications", faults


def main(kills: int = 50, pairs: int = 8, postgresql: bool = False) -> None:
    with TemporaryDirectory() as folder, ExitStack() as running:
        database = running.enter_context(running_postgres()).new_database() if postgresql else None
        done, faults = crash(Path(folder), database, kills, pairs)
    print(f"{done}: {len(faults)} faults")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    typer.run(main)

"""A real `cribbage serve` process, which a test may kill and start again."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from cribbage.rules.game import apply, start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.store import games, guests, matches
from cribbage.store.database import transaction
from cribbage.store.opening import open_database


def eventually(condition, seconds=60):
    """Wait for a condition, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class ServerProcess:
    def __init__(self, folder: Path, database=None, options=(), **settings):
        """`settings` become CRIBBAGE_* variables."""
        folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{folder / 'cribbage.db'}"
        self.port = 0
        self.process = None
        self._options = options
        self._log = folder / "server.log"
        self._env = {f"CRIBBAGE_{name.upper()}": str(value) for name, value in settings.items()}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text() if self._log.exists() else ""

    def launch(self):
        self._printed = len(self.output)
        command = [sys.executable, "-m", "cribbage", "serve", "--no-browser", *self._options]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), "--database", self.database],
                stdout=log,
                stderr=log,
                env=os.environ | self._env,
            )

    def wait_until_open(self):
        def greeting():
            assert self.process.poll() is None, self.output
            return re.search(r"open at http://\S+:(\d+)\n", self.output[self._printed :])

        self.port = int(eventually(greeting)[1])
        return self

    def start(self):
        """On the same port as before, if it has run before."""
        self.launch()
        return self.wait_until_open()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(timeout=30)

    def stage(self, guest_id, seed, log=(), rules=None, level="medium"):
        return stage(self.database, guest_id, seed, log, rules, level)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def stage(database, guest_id, seed, log=(), rules=None, level="medium"):
    """Store a game against Quincy as this guest's current one, for their next connection.

    `log` is a list of (seat, action) for both seats: see games.py.
    """
    rules = rules or HouseRules(solo=True)
    engine = open_database(database)
    with transaction(engine) as tx:
        players = ((guest_id, guests.find(tx, guest_id).name), (None, "Quincy"))
        game_id = games.create(tx, level, rules, players, seed=seed)
        guests.change(tx, guest_id, quincy_game=game_id)
        game = start(Shuffle(seed), rules)
        for number, (seat, action) in enumerate(log, 1):
            was, (game, _) = game, apply(game, seat, action)
            entry = games.Logged(number, seat, action, 0.0)
            if game.result and not was.result:
                matches.append_last(tx, games.find(tx, game_id), entry, game)
            else:
                games.append(tx, game_id, entry)
    engine.dispose()
    return game_id

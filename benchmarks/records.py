"""The server's CPU time for each game imported and exported, through the real routes.

python -m benchmarks.records [GAMES]
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.review import NAMES, visit
from benchmarks.serving import ServerProcess
from cribbage.competition.terms import Setup
from cribbage.lab.players import BUILT_IN
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due
from cribbage.rules.state import HouseRules
from cribbage.rules.view import view
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import active, games, log
from cribbage.store.games.finish import finish
from cribbage.table.bot import chosen_action


def store_game(tx: Transaction, guest_id: str, number: int) -> None:
    """A whole game of its own, with every move logged as the table would log it."""
    players = ((guest_id, NAMES[0]), (None, NAMES[1]))
    game_id = games.create(tx, "easy", Setup(HouseRules(solo=True)), players, seed=f"{number:064x}")
    active.vacate(tx, game_id, guest_id)
    stored = games.find(tx, game_id)
    game, moves = stored.start(), 0
    while not game.result:
        seat = next(seat for seat in game.seats if move_due(game, seat))
        action = forced_action(move_due(game, seat)) or chosen_action(
            view(game, seat), lambda position: BUILT_IN["easy"](position, number)
        )
        game, _ = apply(game, seat, action)
        log.append(tx, log.Move(game_id, log.Logged(moves := moves + 1, seat, action, 0)))
    finish(tx, stored, game, time.time())


@contextmanager
def cpu_a_game(server: ServerProcess, how_many: int, name: str) -> Iterator[None]:
    before = server.cpu_seconds()
    yield
    print(f"{name}: {1000 * (server.cpu_seconds() - before) / how_many:.2f} ms a game")


def main(how_many: int = 500) -> None:
    with TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        client, guest_id = visit(server.url)
        # Loading the engine is no part of the cost.
        client.get("/calculator", params={"cards": "A23456", "mode": "pone"}).raise_for_status()
        engine = open_database(server.database)
        for number in range(how_many):
            with transaction(engine) as tx:
                store_game(tx, guest_id, number)
        timed = partial(cpu_a_game, server, how_many)

        with timed("GET /export"):
            file = client.get("/export").content
        assert len(file.splitlines()) == how_many
        with timed("GET /export/stream"):
            last = client.get("/export/stream").text.splitlines()[-1]
        assert json.loads(last)["games"] == how_many
        for path in ("/imports", "/imports/stream"):
            newcomer = visit(server.url)[0]
            with timed(f"POST {path}"):
                answer = json.loads(newcomer.post(path, content=file).text.splitlines()[-1])
            assert answer.get("imported", answer)["new"] == how_many


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

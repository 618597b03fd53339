"""A player's list, the sweep, memory and a push, with many slow games stored.

python -m benchmarks.slow.scale [--postgresql]
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import typer
from sqlalchemy import insert, select, text

from benchmarks.bots import OPEN_DOORS
from benchmarks.postgres import running_postgres
from benchmarks.push_service import Phone, PushService
from benchmarks.serving import ServerProcess, eventually
from benchmarks.slow.player import SlowPlayer
from cribbage.store import schema
from cribbage.store.cluster import sweep
from cribbage.store.db.commands import run_once, transaction
from cribbage.store.db.connect import open_database
from cribbage.store.db.transaction import Transaction

_GAMES_A_GUEST = 20
_AT_ONCE = 2000
_TABLES = (schema.seats, schema.actions, schema.slow_games, schema.slow_seats)


def copy_game(tx: Transaction, game_id: str, copies: int, own: str, own_games: int) -> None:
    """The first few copies have the guest `own` in them, and the rest are among new guests."""
    people = max(2 * copies // _GAMES_A_GUEST, 2)
    guest = dict(tx.run(select(schema.guests).filter_by(id=own)).mappings().one())
    tx.run_each(insert(schema.guests), [guest | {"id": f"{n:016x}"} for n in range(people)])

    def copied(row: dict[str, Any], key: str, n: int) -> dict[str, Any]:
        row = row | {key: f"{n:020x}"}
        if "guest_id" in row:
            is_own = row["seat"] == 0 and n < own_games
            row["guest_id"] = own if is_own else f"{(2 * n + row['seat']) % people:016x}"
        return row

    for table, key in ((schema.games, "id"), *((each, "game_id") for each in _TABLES)):
        rows = [dict(r) for r in tx.run(select(table).where(table.c[key] == game_id)).mappings()]
        for start in range(0, copies, _AT_ONCE):
            numbers = range(start, min(start + _AT_ONCE, copies))
            tx.run_each(insert(table), [copied(row, key, n) for n in numbers for row in rows])
    if tx.connection.dialect.name == "postgresql":
        # As autovacuum would have by now.
        tx.run(text("ANALYZE"))


def timed(work: Callable[[], object], times: int = 50) -> list[float]:
    work()
    taken = []
    for _ in range(times):
        started = time.perf_counter()
        work()
        taken.append(time.perf_counter() - started)
    return taken


def report(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {1000 * median(seconds):.1f} ms, worst {1000 * max(seconds):.1f} ms")


def wait_for_push(phone: Phone, started: float) -> float:
    eventually(lambda: max(phone.times, default=0) > started)
    return phone.times[-1] - started


def time_pushes(ann: SlowPlayer, bob: SlowPlayer, service: PushService) -> list[float]:
    """From sending a move to the service having its notification, over one game."""
    phones = {ann: ann.subscribe(service), bob: bob.subscribe(service)}
    game, taken = ann.begin_with(bob), []
    eventually(lambda: phones[ann].times)
    while due := [each for each in phones if each.look(game)[1]["move"]]:
        mover, other = due[0], bob if due[0] is ann else ann
        position, started = mover.look(game), time.monotonic()
        mover.move(game, *position)
        if len(due) == 1 and other.look(game)[1]["move"] in ("discard", "play"):
            taken.append(wait_for_push(phones[other], started))
        if mover.look(game)[1]["result"]:
            break
    return taken


def main(games: int = 100_000, own_games: int = 30, postgresql: bool = False) -> None:
    with TemporaryDirectory() as folder, ExitStack() as running:
        database = running.enter_context(running_postgres()).new_database() if postgresql else None
        service = running.enter_context(PushService(Path(folder)))
        server = ServerProcess(Path(folder), database, **OPEN_DOORS)
        server.environment |= service.environment
        running.enter_context(server)
        ann, bob, cal = (SlowPlayer(server.url) for _ in range(3))
        first = bob.begin_with(cal)

        def memory() -> float:
            server.stop()
            server.start()
            ann.call("GET", "/inbox")
            time.sleep(5)
            return server.processes[0].memory_info().rss / 1e6

        before = memory()
        server.stop()
        with transaction(open_database(server.database)) as tx:
            copy_game(tx, first, games, ann.id, own_games)
        server.start()
        print(f"The server's memory: {before:.0f} MB with one game, {memory():.0f} MB with {games}")
        listed = len(ann.call("GET", "/inbox")["games"])
        report(f"A list of {listed} games", timed(lambda: ann.call("GET", "/inbox")))
        swept = run_once(server.database, lambda tx: timed(lambda: sweep.due(tx)), writes=False)
        report("The whole sweep, with nothing due", swept)
        pushes = time_pushes(ann, bob, service)
        report(f"From a move to its push, {len(pushes)} times", pushes)


if __name__ == "__main__":
    typer.run(main)

"""The review's figures.

python -m benchmarks.review speed: how long a review takes, and what it does to another guest
python -m benchmarks.review history: the lists for a guest with 10,000 games
python -m benchmarks.review levels GAMES [LEVEL...]: each level's loss and luck against master
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from tempfile import TemporaryDirectory

import httpx
from sqlalchemy import insert

from benchmarks.serving import ServerProcess
from cribbage.coach.grades import SOUND
from cribbage.coach.review import review
from cribbage.lab.players import BUILT_IN
from cribbage.lab.referee import play_game
from cribbage.rules.record import record_from, write_record
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.store import schema
from cribbage.store.db.commands import transaction
from cribbage.store.db.connect import open_database
from cribbage.store.games.summary import summarise

NAMES = ("Ann", "Quincy")


def play(level: str, number: int, dealer: Seat) -> Game:
    seed = sha256(f"self-play {level} {number}".encode()).hexdigest()
    return play_game((BUILT_IN[level], BUILT_IN["master"]), NAMES, seed, dealer, number)


def levels(games: int, chosen: list[str]) -> None:
    print("| Level | Games | Good choices | Loss a choice | Result | Skill | Luck |")
    for level in chosen or ("master", "hard", "medium", "easy"):
        marks, accounts = [], []
        for number in range(games):
            # Between equals a deck played from both sides would cancel exactly, and prove nothing.
            deck = number if level == "master" else number // 2
            report = review(record_from(write_record(play(level, deck, number % 2), NAMES)))
            marks += [decision.grade for decision in report.decisions if decision.seat == 0]
            accounts.append(report.accounts[0])
        assert all(abs(each.luck + each.skill - each.result) < 1e-12 for each in accounts)
        luck = [(a.luck + b.luck) / 2 for a, b in zip(accounts[::2], accounts[1::2], strict=False)]
        print(
            f"| {level} | {games} | {fmean(mark.chosen.mark in SOUND for mark in marks):.1%}"
            f" | {fmean(mark.loss for mark in marks):.2%}"
            f" | {fmean(each.result for each in accounts):+.1%}"
            f" | {fmean(each.skill for each in accounts):+.1%}"
            f" | {fmean(luck):+.1%} ± {1.96 * stdev(luck) / len(luck) ** 0.5:.1%} |",
            flush=True,
        )


@contextmanager
def serving() -> Iterator[tuple[str, str]]:
    """A new server's address and database."""
    with TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        yield server.url, server.database


def visit(url: str) -> tuple[httpx.Client, str]:
    client = httpx.Client(base_url=f"{url}/api/v2", timeout=120)
    return client, client.post("/guest").json()["id"]


def timed(ask: Callable[[str], httpx.Response], path: str) -> float:
    started = time.perf_counter()
    ask(path).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def speed() -> None:
    with serving() as (url, _):
        reader, bystander = visit(url)[0], visit(url)[0]
        records = (write_record(play("medium", number, 0), NAMES) for number in range(20))
        ids = [reader.post("/imports", json=record).json()["first"] for record in records]
        paths = [f"/imports/{each}/review" for each in ids]
        reader.get(paths[0])
        times = [timed(reader.get, path) for path in paths]
        print(f"A review: median {median(times):.0f} ms, slowest {max(times):.0f} ms")

        # Like a move, a visit is one read, one commit and one answer.
        def beside(doing: str, until: Callable[[int], bool]) -> None:
            waits: list[float] = []
            while not until(len(waits)):
                waits.append(timed(bystander.post, "/guest"))
                time.sleep(0.01)
            p99 = quantiles(waits, n=100)[-1]
            print(f"Another's write, {doing}: median {median(waits):.1f} ms, p99 {p99:.1f} ms")

        beside("with no review", lambda made: made == 300)
        with ThreadPoolExecutor(3) as pool:
            reviews = [pool.submit(timed, reader.get, path) for path in paths * 2]
            beside("during three reviews at once", lambda _: reviews[-1].done())
        print(f"Three reviews at once: slowest {max(r.result() for r in reviews):.0f} ms")


def history(games: int = 10_000) -> None:
    summary = summarise(play("medium", 0, 0), 0)
    sums = {"made": 10, "sound": 8, "weight": 0.05}
    grade = {f"{part}_{key}": n for part in ("discards", "plays") for key, n in sums.items()}
    with serving() as (url, database):
        client, guest = visit(url)
        game = {"opponent": "medium", "seed": "", "rules": {}, "started": 0, "started_at": 0}
        seat = {"name": "Ann", "tally": 0, "rematch": False}
        keys = [{"guest_id": guest, "game_id": f"{n:020x}", "ended_at": n} for n in range(games)]
        rows = {
            schema.games: [game | {"id": key["game_id"], "ended_at": 0} for key in keys],
            schema.seats: [seat | key | {"seat": 0} for key in keys],
            schema.summaries: [{**summary, **key, "opponent": "medium"} for key in keys],
            schema.grades: [grade | key for key in keys],
        }
        with transaction(open_database(database)) as tx:
            for table, values in rows.items():
                tx.connection.execute(insert(table), values)
        client.get("/calculator", params={"cards": "A23456", "mode": "pone"})
        last_page = f"/games?page={games // 20 - 1}"
        for path in ("/skill", "/games", last_page, "/fairness", "/practice/mistakes"):
            print(f"{path}: median {median(timed(client.get, path) for _ in range(21)):.0f} ms")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["speed"]:
            speed()
        case ["history"]:
            history()
        case ["levels", number, *chosen]:
            levels(int(number), chosen)
        case _:
            sys.exit(__doc__)

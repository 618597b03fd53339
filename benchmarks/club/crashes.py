"""`kill -9` at random moments in club nights, and then an audit.

python -m benchmarks.club.crashes --kills 30
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import typer

from benchmarks.bots import OPEN_DOORS
from benchmarks.club.club import Club
from benchmarks.serving import ServerProcess

_PLAYERS, _GAMES = 13, 9


def play_night(club: Club, rng: random.Random) -> list[str]:
    """Gives any faults."""
    club.open_night()
    club.host.call("POST", f"{club.night}/start")
    agreed = {}
    while called := club.called():
        game = rng.choice(called)
        agreed[game["number"]] = {"winner": rng.randrange(2), "loser_score": rng.randrange(121)}
        for side in (0, 1):
            club.enter(game, side, agreed[game["number"]])
    results = club.host.call("GET", club.night)
    played = [game for game in results["games"] if game["how"] == "board"]
    stored = {g["number"]: {key: g[key] for key in ("winner", "loser_score")} for g in played}
    pairs = {frozenset(each["id"] for each in game["players"]) for game in results["games"]}
    checks = {
        "a result was lost or changed": stored == agreed,
        "someone was paired twice": len(pairs) == len(results["games"]),
        "a card is not full": {row["games"] for row in results["night"]["standings"]} == {_GAMES},
    }
    return [f"{club.night}: {fault}" for fault, holds in checks.items() if not holds]


def crash(folder: Path, kills: int) -> tuple[int, list[str]]:
    """How many nights were played, and any faults."""
    rng, stopping = random.Random(1), Event()
    with ServerProcess(folder, None, **OPEN_DOORS) as server, ThreadPoolExecutor(1) as thread:
        club = Club(server.url, _PLAYERS)

        def play() -> list[list[str]]:
            scores = random.Random(2)
            return [play_night(club, scores) for _ in iter(stopping.is_set, True)]

        playing = thread.submit(play)
        for _ in range(kills):
            time.sleep(rng.uniform(0.2, 1.5))
            server.kill()
            server.start()
        stopping.set()
        nights = playing.result()
    return len(nights), [fault for faults in nights for fault in faults]


def main(kills: int = 30) -> None:
    with TemporaryDirectory() as folder:
        nights, faults = crash(Path(folder), kills)
    print(f"{kills} kills, {nights} nights: {len(faults)} faults")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    typer.run(main)

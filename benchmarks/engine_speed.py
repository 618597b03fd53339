"""Master's decision time, games a second and cold compile, on one core. Exits 1 on a miss."""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
from statistics import median, quantiles
from time import perf_counter

from cribbage.engine.compiler.cache import FOLDER_VARIABLE
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.quincy import choose
from cribbage.engine.warmup import warm_up
from cribbage.lab.referee import play_game
from cribbage.rules.cards import Card


def seconds_to_warm_up(cache: str) -> float:
    code = "from cribbage.engine.warmup import warm_up; warm_up()"
    began = perf_counter()
    subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {FOLDER_VARIABLE: cache}, check=True
    )
    return perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as cache:
        cold, warm = seconds_to_warm_up(cache), seconds_to_warm_up(cache)
    warm_up()
    times = []

    def timed(position: Position, seed: int) -> tuple[Card, ...]:
        asked = perf_counter()
        cards = choose(position, Level.master, seed)
        if len({card.rank for card in position.playable}) > 1:
            times.append(1000 * (perf_counter() - asked))
        return cards

    began = perf_counter()
    for number in range(options.games):
        play_game([timed, timed], ["master", "master"], f"{options.seed} {number}", 0, number)
    rate = options.games / (perf_counter() - began)
    slow = quantiles(times, n=100)[-1]

    print(f"{options.games} games, {len(times):,} unforced decisions, seed {options.seed}")
    results = {
        f"Decision: median {median(times):.1f} ms, 99th percentile {slow:.1f} ms; target 50": slow
        <= 50,
        f"Master against itself: {rate:.1f} games a second; target 5": rate >= 5,
        f"Ready in {cold:.1f} s with an empty cache, {warm:.1f} s after; target 30": cold <= 30,
    }
    for result, met in results.items():
        print(f"{result}: {'met' if met else 'MISSED'}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()

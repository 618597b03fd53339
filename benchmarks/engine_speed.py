"""Master's decision time, games a second and cold compile, in every game. Exits 1 on a miss."""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter, thread_time
from typing import TypeAlias

from cribbage.engine.compiler.cache import FOLDER_VARIABLE
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.quincy import choose
from cribbage.engine.warmup import warm_up
from cribbage.lab.referee import play_game
from cribbage.rules.cards import Card
from cribbage.rules.variants import THREE_HAND, USUAL, VARIANTS, Variant

_Results: TypeAlias = Iterator[tuple[str, bool]]
"""Each figure in words, and whether it meets its target."""


def seconds_to_warm_up(cache: str, variant: Variant) -> float:
    code = (
        "from cribbage.engine.warmup import warm_up; from cribbage.rules.variants import VARIANTS;"
        f"warm_up(VARIANTS[{VARIANTS.index(variant)}])"
    )
    began = perf_counter()
    subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {FOLDER_VARIABLE: cache}, check=True
    )
    return perf_counter() - began


def starting(variant: Variant) -> _Results:
    with tempfile.TemporaryDirectory() as cache:
        cold, warm = seconds_to_warm_up(cache, variant), seconds_to_warm_up(cache, variant)
    yield f"ready in {cold:.1f} s with an empty cache, {warm:.1f} s after; target 30", cold <= 30


def playing(variant: Variant, games: int, seed: int) -> _Results:
    """In this process's own CPU time, which other work on the machine hardly changes."""
    warm_up(variant)
    times: list[float] = []

    def timed(position: Position, seed: int) -> tuple[Card, ...]:
        asked = thread_time()
        cards = choose(position, Level.master, seed)
        if len({card.rank for card in position.playable}) > 1:
            times.append(1000 * (thread_time() - asked))
        return cards

    players, names = [timed] * variant.sides, ["master"] * variant.sides
    play_game(players, names, "loads the tables", 0, 0, variant)
    times.clear()
    began = thread_time()
    for number in range(games):
        play_game(players, names, f"{seed} {number}", 0, number, variant)
    rate = games / (thread_time() - began)
    slow, most = quantiles(times, n=100)[-1], 15 if variant == USUAL else 100
    decisions = f"{len(times):,} unforced decisions, median {median(times):.1f} ms"
    yield f"{decisions}, 99th percentile {slow:.1f} ms; target {most}", slow <= most
    if variant == USUAL:
        yield f"master against itself, {rate:.1f} games a second; target 5", rate >= 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of the usual game; others a tenth")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--warm", action="store_true", help="leave out the first start")
    options = parser.parse_args()

    print(f"Seed {options.seed}")
    missed = False
    for variant in VARIANTS:
        games = options.games if variant == USUAL else max(options.games // 10, 1)
        results = list(playing(variant, games, options.seed))
        if variant in (USUAL, THREE_HAND) and not options.warm:
            results += starting(variant)
        for result, met in results:
            print(f"{variant!s:<19}{result}: {'met' if met else 'MISSED'}", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()

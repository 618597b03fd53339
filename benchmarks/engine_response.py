"""What a best response gains against master's pegging, in points a deal. Exits 1 on a miss.

Each starter is a game of its own, solved for both seats. A job needs about 3 GB of memory.
"""

import argparse
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np

from cribbage.engine.analysis import ready_tables
from cribbage.engine.kernels.hands import DEALER, PONE, RANKS
from cribbage.lab import response
from cribbage.lab.fitting.habits import with_flushes
from cribbage.lab.progress import cores, progress_bar
from cribbage.lab.solving.policies import Layout

TARGET = 0.05
LARGE = 0.5
"""Any sound method must gain at least this much against `greedy`."""
ROLES = (PONE, DEALER)
T_95 = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18)
"""Student's t, for 2 to 13 starters."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", choices=("master", "greedy"), default="master")
    parser.add_argument("--starters", type=int, choices=range(2, RANKS + 1), default=RANKS)
    parser.add_argument("--hands", type=int, default=2000, help="in each sample of discards")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=min(cores(), 2))
    options = parser.parse_args()

    tables = ready_tables()
    habits = [tables.habits(role) for role in ROLES]
    keeps = with_flushes(np.stack([habit.keeps for habit in habits]))
    throws = np.stack([habit.throws for habit in habits])
    player = response.master(tables)
    if options.player == "greedy":
        player = response.following(tables, Layout(tables.graph).grabbing())

    def gain(case: tuple[int, int]) -> response.Gain:
        rank, role = case
        trial = response.Trial(tables.graph, keeps, throws, starter=4 * rank)
        return trial.gain(player, role, options.hands, np.random.default_rng([options.seed, *case]))

    ranks = np.random.default_rng(options.seed).permutation(RANKS)[: options.starters].tolist()
    gains = []
    with (
        ThreadPoolExecutor(options.jobs) as pool,
        progress_bar("Responding", len(ROLES) * len(ranks)) as seat_done,
    ):
        for each in pool.map(gain, product(ranks, ROLES)):
            gains.append(each)
            seat_done()

    by_starter = np.reshape(gains, (len(ranks), len(ROLES), -1)).mean(axis=1)
    low, high = by_starter.mean(axis=0)
    below, above = T_95[len(ranks) - 2] * by_starter.std(axis=0, ddof=1) / np.sqrt(len(ranks))
    print(f"Against {options.player}, {len(ranks)} starters, seed {options.seed}")
    print(f"Judged on fresh discards, which is too low: {low:.4f} ±{below:.4f}")
    print(f"Judged on those that it was made for, which is too high: {high:.4f} ±{above:.4f}")
    met = high + above < TARGET if options.player == "master" else low - below > LARGE
    wanted = f"under {TARGET}" if options.player == "master" else f"over {LARGE}"
    print(
        f"A best response gains {low - below:.3f} to {high + above:.3f} point a deal;"
        f" target {wanted}: {'met' if met else 'MISSED'}"
    )
    sys.exit(not met)


if __name__ == "__main__":
    main()

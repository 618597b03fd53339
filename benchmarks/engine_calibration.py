"""Master's win chances against what happens in self-play, in ten bands. Exits 1 on a miss."""

import argparse
import secrets
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

import numpy as np
from numpy.typing import NDArray

from cribbage.engine.analysis import deal_chance, option_for, rank_options
from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.quincy import choose
from cribbage.engine.warmup import warm_up
from cribbage.lab.players import Player
from cribbage.lab.progress import cores, progress_bar
from cribbage.lab.referee import Seating, new_game
from cribbage.rules.cards import Card
from cribbage.rules.seats import Side
from cribbage.rules.variants import GAME_NAMES, USUAL, Variant, variant_named

BANDS = 10
KINDS = ("before a deal", "at a discard", "at a card")
TARGET = 0.015
LATE = 20
"""With --late, each side begins within this many holes of the end."""


def forecasts(variant: Variant, late: bool, seed: str) -> NDArray[np.float64]:
    """[kind, band, (forecasts, their sum, wins)] for every seat of one game."""
    said: list[tuple[int, Side, float]] = []

    def master(side: Side) -> Player:
        def decide(position: Position, whims: int) -> tuple[Card, ...]:
            best = option_for(rank_options(position), choose(position, Level.master, whims))
            if position.discarding:
                said.append((0, side, deal_chance(position.scores, position.dealt_by, variant)))
            said.append((1 if position.discarding else 2, side, best.win))
            return best.cards

        return decide

    players = [master(side) for side in range(variant.sides)]
    rng, least = Random(seed), variant.target - LATE
    scores = tuple(rng.randrange(least, variant.target - variant.for_last) for _ in players)
    game = new_game(seed, 0, variant, scores if late else ())
    result = Seating(players, ["master"] * variant.sides, rng.getrandbits(64)).finish(game).result
    assert result
    sums = np.zeros((len(KINDS), BANDS, 3))
    for kind, side, chance in said:
        sums[kind, min(int(chance * BANDS), BANDS - 1)] += 1, chance, side == result.winner
    return sums


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--game", choices=GAME_NAMES, default=USUAL.game)
    parser.add_argument("--late", action="store_true", help="from scores past 100")
    options = parser.parse_args()

    variant = variant_named(options.game)
    warm_up(variant)
    games = []
    seeds = [f"{options.seed} {number}" for number in range(options.games)]
    with (
        ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool,
        progress_bar("Playing", options.games) as game_done,
    ):
        for sums in pool.map(partial(forecasts, variant, options.late), seeds, chunksize=10):
            games.append(sums)
            game_done()

    by_game = np.stack(games)
    count, said, won = by_game.sum(axis=(0, 1)).T
    gap = (won - said) / count
    # The forecasts of one game share its result, so the game is the unit of the interval.
    each = by_game.sum(axis=1)
    margin = (
        1.96 * np.sqrt(((each[..., 2] - each[..., 1] - gap * each[..., 0]) ** 2).sum(0)) / count
    )
    print(f"{options.games:,} games, seed {options.seed}")
    print("Band      Forecasts   Said    Won    Gap  95% margin")
    for band in range(BANDS):
        print(
            f"{f'{10 * band}-{10 * band + 10}%':<7} {count[band]:>11,.0f}"
            f" {said[band] / count[band]:>6.1%}"
            f" {won[band] / count[band]:>6.1%} {100 * gap[band]:>+6.1f} {100 * margin[band]:>11.1f}"
        )
    for kind, (n, chances, wins) in zip(KINDS, by_game.sum(axis=0).swapaxes(1, 2), strict=True):
        print(f"Widest gap {kind}: {100 * np.abs((wins - chances) / n).max():.1f} points")
    met = bool(np.abs(gap).max() <= TARGET)
    print(
        f"Widest gap {100 * np.abs(gap).max():.1f} points; target 1.5: {'met' if met else 'MISSED'}"
    )
    sys.exit(not met)


if __name__ == "__main__":
    main()

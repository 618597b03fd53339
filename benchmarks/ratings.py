"""Tunes Glicko-2 for cribbage, and finds how many games a rating needs.

    python -m benchmarks.ratings

Players' true strengths are spread about as far as master is from hard, and wander as they play.
"""

import random
from collections.abc import Iterator
from math import sqrt
from statistics import correlation, fmean

import typer

from cribbage.competition import glicko2, ratings
from cribbage.competition.glicko2 import Rating, Result

DEVIATIONS = (30, 60, 120, 350)
VOLATILITIES = (0.003, 0.01, 0.03, 0.06)
REPORTED = (10, 25, 50, 100, 200, 400)


def rounds(
    newcomer: Rating, players: int, spread: float, drift: float
) -> Iterator[tuple[list[float], list[Rating]]]:
    """The true strengths and the ratings, after everyone has played once more."""
    rng = random.Random(1)
    true = [rng.gauss(newcomer.rating, spread) for _ in range(players)]
    rated, order = [newcomer] * players, list(range(players))
    for _ in range(REPORTED[-1]):
        rng.shuffle(order)
        for a, b in zip(order[::2], order[1::2], strict=True):
            won = rng.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400))
            one, two = rated[a], rated[b]
            rated[a] = glicko2.after_period(one, [Result(*two[:2], won)], ratings.TAU)
            rated[b] = glicko2.after_period(two, [Result(*one[:2], not won)], ratings.TAU)
        true = [strength + rng.gauss(0, drift) for strength in true]
        yield true, rated


def error(true: list[float], rated: list[Rating]) -> float:
    return sqrt(fmean((each.rating - t) ** 2 for t, each in zip(true, rated, strict=True)))


def main(players: int = 400, spread: float = 60, drift: float = 1.5) -> None:
    print(f"Typical error over the first {REPORTED[-1]} games, by deviation and volatility")
    print("     ", *(f"{each:7}" for each in VOLATILITIES))
    for deviation in DEVIATIONS:
        tried = (Rating(1500, deviation, each) for each in VOLATILITIES)
        errors = (fmean(error(*r) for r in rounds(each, players, spread, drift)) for each in tried)
        print(f"{deviation:5}", *(f"{each:7.1f}" for each in errors))
    print(f"As shipped, {ratings.NEWCOMER}:")
    for games, (true, rated) in enumerate(rounds(ratings.NEWCOMER, players, spread, drift), 1):
        if games in REPORTED:
            agreement = correlation(true, [each.rating for each in rated])
            print(f"{games:4} games: error {error(true, rated):.0f}, correlation {agreement:.2f}")


if __name__ == "__main__":
    typer.run(main)

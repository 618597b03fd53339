"""Quincy's win rates against their targets, on fresh cards. Exits 1 if one is missed."""

import argparse
import secrets
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from cribbage.engine.levels import Level
from cribbage.lab.arena import Match, play_match
from cribbage.lab.progress import cores, progress_bar
from cribbage.rules.variants import GAME_NAMES, USUAL, VARIANTS, Variant, variant_named

PATIENCE = 30
AGAINST_BOOK = {"five-card": 0.55, "three-hand": 0.38, "partners": 0.57}
"""To each game's usual target."""


@dataclass(frozen=True)
class Target:
    a: str
    b: str
    least: float
    most: float = 1
    share: float = 1 / 4
    """Of `--games`. Most targets are met by wide margins, which fewer games can show."""
    score: int = 0
    """Where both begin."""
    called: str = ""
    """For `b`, where that is a command."""


def targets(variant: Variant) -> Iterator[Target]:
    if variant == USUAL:
        yield Target("master", "greedy", 0.69, share=1)
        yield Target("easy", "greedy", 0.25, 0.40)
    elif variant == variant_named(variant.game):
        yield Target("master", "book", AGAINST_BOOK[variant.game], share=1 / 2)
    for lower, higher in pairwise(Level):
        yield Target(higher, lower, 0.55 if variant == USUAL else 1 / variant.sides)


def is_met(target: Target, variant: Variant, games: int, seed: int, jobs: int) -> bool:
    runs = max(int(games * target.share) // variant.sides, 1)
    match = Match((target.a, target.b), runs, seed, PATIENCE, variant, score=target.score)
    title = f"{target.a} v {target.called or target.b}"
    with progress_bar(title, runs) as run_done:
        outcome = play_match(match, jobs, run_done)
    low, high = outcome.interval
    met = target.least < outcome.win_rate <= target.most
    wanted = f"over {target.least:.1%}" + f" and up to {target.most:.0%}" * (target.most < 1)
    print(
        f"{variant!s:<19}{title:<17}{outcome.win_rate:.1%} ({low:.1%} to {high:.1%})"
        f" of {outcome.games:,} games; target {wanted}: {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="against greedy, for master")
    parser.add_argument("--game", choices=GAME_NAMES, help="every game by default")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()

    print(f"Seed {options.seed}")
    results = [
        is_met(target, variant, options.games, options.seed, options.jobs)
        for variant in VARIANTS
        if options.game in (None, variant.game)
        for target in targets(variant)
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()

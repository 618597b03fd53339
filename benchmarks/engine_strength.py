"""Quincy's win rates against their targets, on fresh cards. Exits 1 if one is missed."""

import argparse
import secrets
import sys

from cribbage.lab.arena import Match, play_match
from cribbage.lab.progress import cores, progress_bar

TARGETS = (
    ("master", "greedy", 0.69, 1),
    ("master", "hard", 0.55, 1),
    ("hard", "medium", 0.55, 1),
    ("medium", "easy", 0.55, 1),
    ("easy", "greedy", 0.25, 0.40),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="against greedy, for master")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()

    print(f"Seed {options.seed}")
    missed = False
    for a, b, least, most in TARGETS:
        # The other targets are met by wide margins, which fewer games can show.
        games = options.games if (a, b) == ("master", "greedy") else options.games // 4
        match = Match((a, b), max(games // 2, 1), options.seed, patience=10)
        with progress_bar(f"{a} v {b}", match.runs) as pair_done:
            outcome = play_match(match, options.jobs, pair_done)
        low, high = outcome.interval
        met = least <= outcome.win_rate <= most
        missed |= not met
        target = f"{least:.0%} or more" if most == 1 else f"{least:.0%} to {most:.0%}"
        print(
            f"{f'{a} v {b}':<17}{outcome.win_rate:.1%} ({low:.1%} to {high:.1%})"
            f" of {outcome.games:,} games; target {target}: {'met' if met else 'MISSED'}",
            flush=True,
        )
    sys.exit(missed)


if __name__ == "__main__":
    main()

"""Master against other strong engines, on fresh cards. Exits 1 if a target is missed.

The master of release 0.1.0 is taken from this repository's history. With `--losses` no target is
tried: master judges each rival's choices, to show how much there is to be won from them, and then
his own, to show what his mixing costs by the same measure.
"""

import argparse
import secrets
import shlex
import subprocess
import sys
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from benchmarks.engine_strength import PATIENCE, Target, is_met
from cribbage.engine.analysis import option_for, rank_options
from cribbage.engine.position import Position
from cribbage.lab.arena import mean_interval
from cribbage.lab.players import BUILT_IN, OUTSIDE, Player, seated
from cribbage.lab.progress import cores, progress_bar
from cribbage.lab.referee import Seating, new_game
from cribbage.rules.cards import Card
from cribbage.rules.variants import USUAL

RELEASE = "3a60c24"
_SERVE = "import sys; sys.path.insert(0, sys.argv.pop(1)); from cribbage.cli import main; main()"


def released_master(folder: Path) -> str:
    """As the arena names a player."""
    archive = folder / "release.zip"
    subprocess.run(
        ["git", "archive", "--output", archive, RELEASE, "src"],
        cwd=Path(__file__).parents[1],
        check=True,
    )
    unpack_archive(archive, folder)
    return OUTSIDE + shlex.join([sys.executable, "-c", _SERVE, str(folder / "src"), "engine"])


def losses_in_game(player: Player, score: int, seed: int, number: int) -> float:
    """The chance to win that this player's choices give up against master, by his figures."""
    losses = []

    def judged(position: Position, whims: int) -> tuple[Card, ...]:
        cards, options = player(position, whims), rank_options(position)
        losses.append(options[0].win - option_for(options, cards).win)
        return cards

    game = new_game(f"losses {seed} {number}", number % 2, scores=(score, score))
    Seating((judged, BUILT_IN["master"]), ("the rival", "master"), seed + number).finish(game)
    return sum(losses)


def report_losses(rival: Target, games: int, seed: int) -> None:
    losses = []
    with seated(rival.b, PATIENCE) as player, progress_bar(rival.called, games) as game_done:
        for number in range(games):
            losses.append(losses_in_game(player, rival.score, seed, number))
            game_done()
    low, high = mean_interval(losses, size=0.05)
    print(
        f"{rival.called:<9}gives up {(low + high) / 2:.2%} a game ({low:.2%} to {high:.2%}),"
        f" in {games:,} games",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", metavar="COMMAND", help="runs `board` on the engine protocol")
    parser.add_argument("--only", choices=("board", "release", "late"))
    parser.add_argument("--games", type=int, default=20_000, help="half as many against `board`")
    parser.add_argument("--losses", action="store_true")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if options.only == "board" and not options.board:
        parser.error("--only board needs --board")

    print(f"Seed {options.seed}")
    with TemporaryDirectory() as folder:
        old, results = released_master(Path(folder)), []
        rivals = [
            Target("master", old, 0.51, share=1, called="release"),
            Target("master", old, 0.52, share=1, score=105, called="late"),
        ]
        if options.board:
            board = OUTSIDE + options.board
            rivals.append(Target("master", board, 0.54, share=1 / 2, called="board"))
        if options.losses:
            rivals.append(Target("master", "master", 0.5, called="master"))
        for rival in (each for each in rivals if options.only in (None, each.called)):
            if options.losses:
                report_losses(rival, options.games, options.seed)
            else:
                results.append(is_met(rival, USUAL, options.games, options.seed, options.jobs))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()

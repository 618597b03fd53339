"""`cribbage arena`: a duplicate match between two players."""

import json
import secrets
from typing import Annotated

import typer

from cribbage.cli.options import AsJson
from cribbage.rules.errors import CribbageError
from cribbage.rules.seats import SEATS

_PLAYER = "easy, medium, hard, master, random, greedy or cmd:COMMAND."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="Likewise.")],
    games: Annotated[int, typer.Option(min=1, help="Made even: games come in pairs.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Fixes the cards; new each time if not.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="For each answer of an outside engine.")
    ] = 10,
    as_json: AsJson = False,
) -> None:
    """Play a match in which each run of cards is played from both seats."""
    from cribbage.lab.arena import PHASES, Match, play_match
    from cribbage.lab.progress import cores, progress_bar

    if not 0 < timeout <= 86_400:
        raise CribbageError(f"--timeout is above 0 and at most 86400 seconds, not {timeout:g}")
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match((a, b), (games + 1) // 2, seed, timeout)
    with progress_bar("Playing", match.pairs) as pair_done:
        outcome = play_match(match, jobs or cores(), pair_done)
    points = [outcome.points(seat) for seat in SEATS]
    low, high = outcome.interval
    if as_json:
        result = {"games": outcome.games, "win_rate": outcome.win_rate, "interval": [low, high]}
        print(json.dumps(result | {"seed": seed, "points": points}))
        return
    print(f"{a} won {outcome.win_rate:.1%} of {outcome.games:,} games against {b}")
    print(f"95% interval {low:.1%} to {high:.1%}; seed {seed}\n")
    names = [name if len(name) <= 20 else f"{name[:17]}..." for name in match.names]
    print(f"{'Points a deal':<20}", *(f"{p.replace('_', ' ').capitalize():>11}" for p in PHASES))
    for name, means in zip(names, points, strict=True):
        print(f"{name:<20}", *(f"{means[phase]:>11.2f}" for phase in PHASES))

"""`cribbage arena`: a duplicate match between two players."""

import json
import secrets
from typing import Annotated

import typer

from cribbage.cli.options import AsJson
from cribbage.rules.errors import CribbageError
from cribbage.rules.variants import GAME_NAMES, USUAL, variant_named

_PLAYER = "easy, medium, hard, master, master-for-wins, random, greedy, book or cmd:COMMAND."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="Likewise. It has every other side.")],
    games: Annotated[int, typer.Option(min=1, help="Rounded up: A takes each side.")] = 1000,
    game: Annotated[str, typer.Option(help=f"{', '.join(GAME_NAMES)}.")] = USUAL.game,
    target: Annotated[int | None, typer.Option(help="61 for a short game.")] = None,
    stakes: Annotated[
        tuple[int, int, int] | None,
        typer.Option(metavar="WIN SKUNK DOUBLE", help="What each is worth, such as 1 2 3."),
    ] = None,
    score: Annotated[int, typer.Option("--from", min=0, help="Every side's first score.")] = 0,
    replay: Annotated[
        bool,
        typer.Option("--replay", help="Play each deal from every side, for a closer estimate."),
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Fixes the cards; new each time if not.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Cores to use; all by default.")] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="For each answer of an outside engine.")
    ] = 10,
    as_json: AsJson = False,
) -> None:
    """Play a match in which each run of cards is played from each side."""
    from cribbage.competition.match import WINS_ALONE
    from cribbage.engine.protocol import read_stakes
    from cribbage.lab.arena import PHASES, Match, play_match
    from cribbage.lab.progress import cores, progress_bar

    if not 0 < timeout <= 86_400:
        raise CribbageError(f"--timeout is above 0 and at most 86400 seconds, not {timeout:g}")
    seed = secrets.randbelow(10**9) if seed is None else seed
    variant = variant_named(game, target)
    try:
        worths = read_stakes(list(stakes or WINS_ALONE))
    except CribbageError as error:
        raise CribbageError(f"--stakes: {error}") from None
    if score + variant.for_last >= variant.target:
        raise CribbageError(
            f"--from is at most {variant.target - variant.for_last - 1}, not {score}"
        )
    match = Match((a, b), -(-games // variant.sides), seed, timeout, variant, worths, score, replay)
    with progress_bar("Playing", match.runs) as run_done:
        outcome = play_match(match, jobs or cores(), run_done)
    points = [outcome.points(player) for player in range(len(match.names))]
    low, high = outcome.interval
    if as_json:
        result = {"games": outcome.games, "win_rate": outcome.win_rate, "interval": [low, high]}
        net = {"net": outcome.net, "net_interval": outcome.net_interval} if stakes else {}
        if replay:
            result |= {"estimate": outcome.estimate, "estimate_interval": outcome.estimate_interval}
        print(json.dumps(result | net | {"seed": seed, "points": points}))
        return
    of = "" if variant == USUAL else f" of {variant}"
    print(f"{a} won {outcome.win_rate:.1%} of {outcome.games:,} games{of} against {b}")
    even = f"; an even share is {1 / variant.sides:.1%}" * (variant.sides > 2)
    print(f"95% interval {low:.1%} to {high:.1%}{even}; seed {seed}")
    if replay:
        least, most = outcome.estimate_interval
        print(f"Less luck {outcome.estimate:.2%}, 95% interval {least:.2%} to {most:.2%}")
    if stakes:
        least, most = outcome.net_interval
        print(f"Net stakes a game {outcome.net:+.3f}, 95% interval {least:+.3f} to {most:+.3f}")
    print()
    names = [name if len(name) <= 20 else f"{name[:17]}..." for name in match.names]
    print(f"{'Points a deal':<20}", *(f"{p.replace('_', ' ').capitalize():>11}" for p in PHASES))
    for name, means in zip(names, points, strict=True):
        print(f"{name:<20}", *(f"{means[phase]:>11.2f}" for phase in PHASES))

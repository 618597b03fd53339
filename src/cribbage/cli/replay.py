"""`cribbage replay`: check records against the rules."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cribbage.cli.options import AsJson, complain
from cribbage.rules.errors import BadRecord

_SKUNKS = {"none": "", "skunk": ", a skunk", "double": ", a double skunk"}


def replay(
    files: Annotated[list[Path], typer.Argument(help="Game records.", readable=False)],
    as_json: AsJson = False,
) -> None:
    """Check game records against the rules, and give each one's result."""
    from cribbage.cli.files import record_in
    from cribbage.rules.record import replay_record

    all_good = True
    for path in files:
        try:
            record = record_in(path)
            game = replay_record(record).game
        except BadRecord as error:
            complain(f"{path}: {error}")
            all_good = False
            continue
        result = game.result
        winner, skunk = (result.winner, result.skunk) if result else (None, "none")
        if as_json:
            print(json.dumps({"scores": game.scores, "winner": winner, "skunk": skunk}))
            continue
        scores = ", ".join(
            f"{name} {n}" for name, n in zip(record.players, game.scores, strict=True)
        )
        how = " by forfeit" if record.forfeit else _SKUNKS[skunk]
        ending = "Unfinished" if winner is None else f"{record.players[winner]} wins{how}"
        print(f"{path}: {scores}. {ending}.")
    if not all_good:
        raise typer.Exit(2)

"""`cribbage replay`: check records against the rules."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cribbage.cli.options import AsJson, complain
from cribbage.rules.errors import BadRecord
from cribbage.rules.variants import USUAL

if TYPE_CHECKING:
    from cribbage.rules.record import Record
    from cribbage.rules.state import Game

_SKUNKS = {"none": "", "skunk": ", a skunk", "double": ", a double skunk"}
_SKUNKED = {"skunk": "skunked", "double": "double skunked"}


def replay(
    files: Annotated[
        list[Path], typer.Argument(help="Files of one game or several.", readable=False)
    ],
    as_json: AsJson = False,
) -> None:
    """Check game records against the rules, and give each one's result."""
    from cribbage.cli.files import entries_in, read_and_warn
    from cribbage.rules.record import replay_record

    all_good = True
    for path in files:
        try:
            entries = entries_in(path)
        except BadRecord as error:
            complain(str(error))
            all_good = False
            continue
        for entry in entries:
            try:
                record = read_and_warn(path, entry)
                game = replay_record(record).game
            except BadRecord as error:
                complain(f"{path}: {entry.at(error)}")
                all_good = False
            else:
                print(_as_json(game) if as_json else f"{path}: {entry.at(_in_words(record, game))}")
    if not all_good:
        raise typer.Exit(2)


def _as_json(game: "Game") -> str:
    winner, skunk = (game.result.winner, game.result.skunk) if game.result else (None, "none")
    return json.dumps({"scores": game.scores, "winner": winner, "skunk": skunk})


def _in_words(record: "Record", game: "Game") -> str:
    variant, result = record.rules.variant, game.result
    sides = [" and ".join(record.players[side :: variant.sides]) for side in range(variant.sides)]
    scores = ", ".join(f"{name} {n}" for name, n in zip(sides, game.scores, strict=True))
    said = [scores] if variant == USUAL else [f"{str(variant).capitalize()}: {scores}"]
    if result is None or result.winner is None:
        said.append("Nobody wins" if result else "Unfinished")
    else:
        wins = "wins" if variant.seats == variant.sides else "win"
        how = " by forfeit" if record.forfeit else _SKUNKS[result.skunk] * (variant.sides == 2)
        said.append(f"{sides[result.winner]} {wins}{how}")
        if variant.sides > 2:
            losers = zip(sides, result.skunks, strict=True)
            said += [f"{name} is {_SKUNKED[skunk]}" for name, skunk in losers if skunk != "none"]
    for each in record.departures:
        when = f"in deal {each.deal}" if each.deal else "before the first deal"
        said.append(f"{record.players[each.seat]} left {when}")
    return ". ".join(said) + "."

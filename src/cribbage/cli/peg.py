"""`cribbage peg`: score cards in the order that they were laid."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from cribbage.cli.options import AsJson
from cribbage.rules.entered.pegging import score_each
from cribbage.rules.entered.reading import read_laid
from cribbage.rules.errors import BadCards

_NOTE = "Go and last card are left out: whoever lays last in a count short of 31 pegs 1."


def peg(
    cards: Annotated[list[str], typer.Argument(help="Both players' cards, in the order laid.")],
    as_json: AsJson = False,
) -> None:
    """Score the play, such as 7 8 7 9. A card that would pass 31 starts a new count."""
    scored = score_each(read_laid(" ".join(cards)))
    if not scored:
        raise BadCards("give the cards in the order that they were laid")
    if as_json:
        print(json.dumps({"cards": list(map(asdict, scored))}))
        return
    print(f"{'Card':<6}{'Count':>5}{'Pegs':>6}")
    for place, each in enumerate(scored):
        if place and each.count == each.card.pips:
            print("The count starts again.")
        made = (f"{line.kind.replace('_', ' ')} for {line.points}" for line in each.lines)
        print(f"{each.card:<6}{each.count:>5}{each.points:>6}  {', '.join(made)}".rstrip())
    print(f"\n{_NOTE}")

"""`cribbage score`: count a hand or a crib."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from cribbage.cli.options import AsJson
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing import parse_cards
from cribbage.rules.scoring import score_hand


def score(
    cards: Annotated[list[str], typer.Argument(help="Five cards; the last is the starter.")],
    crib: Annotated[bool, typer.Option("--crib", help="A flush needs all five cards.")] = False,
    as_json: AsJson = False,
) -> None:
    """Count five cards, such as 5C 5D 5H JS 5S, or ranks alone: 555J5."""
    five = parse_cards(" ".join(cards))
    if len(five) != 5:
        read = f" ({' '.join(five)})" if five else ""
        raise BadCards(f"need 5 cards, four and the starter, but read {len(five)}{read}")
    *hand, starter = five
    count = score_hand(hand, starter, crib=crib)
    note = None if starter.suit else "No suits were given, so flush and nobs are not counted."
    if as_json:
        lines = [asdict(line) for line in count.lines]
        answer = {"total": count.total, "lines": lines, "hand": hand, "starter": starter}
        print(json.dumps(answer | ({"note": note} if note else {})))
        return
    print(f"{'Crib' if crib else 'Hand'} {' '.join(hand)}, starter {starter}")
    for line in count.lines:
        name = "His nobs" if line.kind == "nobs" else line.kind.capitalize()
        print(f"  {name:<9}{' '.join(line.cards):<15}{line.points:>2}")
    print(f"Total {count.total}")
    if note:
        print(note)

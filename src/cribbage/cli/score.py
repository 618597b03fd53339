"""`cribbage score`: count a hand or a crib."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from cribbage.cli.options import AsJson, notes_as_json
from cribbage.rules.cards import KEPT
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.hands import hand_to_count
from cribbage.rules.scoring import mean_over_starters, score_before_cut, score_hand

_CARDS = "Four cards and the starter, which is the last unless another is set apart."


def score(
    cards: Annotated[list[str], typer.Argument(help=_CARDS)],
    crib: Annotated[bool, typer.Option("--crib", help="A flush needs all five cards.")] = False,
    as_json: AsJson = False,
) -> None:
    """Count a hand, such as 5C 5D 5H JS 5S or 555J cut 5. Four cards are counted before the cut."""
    typed = hand_to_count(" ".join(cards), crib=crib)
    hand, starter = typed.hand, typed.starter
    if len(hand) != KEPT:
        read = f" ({' '.join(hand)})" if hand else ""
        read += f" beside the starter {starter}" if starter else ""
        raise BadCards(f"need 5 cards, four and the starter, but read {len(hand)}{read}")
    count = score_hand(hand, starter, typed.crib) if starter else score_before_cut(hand, typed.crib)
    mean = None if starter else mean_over_starters(hand, typed.crib)
    if as_json:
        lines = [asdict(line) for line in count.lines]
        answer = {"total": count.total, "lines": lines, "hand": hand, "starter": starter}
        uncut = {} if starter else {"before_cut": count.total, "mean": mean}
        print(json.dumps(answer | uncut | notes_as_json(typed.notes)))
        return
    cut = f"starter {starter}" if starter else "no starter yet"
    print(f"{'Crib' if typed.crib else 'Hand'} {' '.join(hand)}, {cut}")
    for line in count.lines:
        name = "His nobs" if line.kind == "nobs" else line.kind.capitalize()
        print(f"  {name:<9}{' '.join(line.cards):<15}{line.points:>2}")
    average = "" if mean is None else f" before the cut, and {mean:.2f} on average after it"
    print(f"Total {count.total}{average}", *typed.notes, sep="\n")

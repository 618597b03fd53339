"""`cribbage score`: count a hand or a crib."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from cribbage.cli.options import AsJson, GameOption, notes_as_json
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.hands import IN_WORDS, TypedHand, cards_counted, hand_to_count
from cribbage.rules.scoring import mean_over_starters, score_before_cut, score_hand
from cribbage.rules.variants import CRIB_HOLDS, FIVE_CARD, USUAL, Variant, variant_named

_CARDS = "The hand and the starter, which is the last unless another is set apart."


def score(
    cards: Annotated[list[str], typer.Argument(help=_CARDS)],
    crib: Annotated[bool, typer.Option("--crib", help="A flush needs all five cards.")] = False,
    game: GameOption = USUAL.game,
    as_json: AsJson = False,
) -> None:
    """Count a hand, such as 5C 5D 5H JS 5S or 555J cut 5. With no starter, before the cut."""
    variant = variant_named(game)
    typed = hand_to_count(" ".join(cards), variant, crib=crib)
    _require_whole(typed, variant)
    hand, starter = typed.hand, typed.starter
    if starter:
        count, mean = score_hand(hand, starter, typed.crib, game=variant.game), None
    else:
        count = score_before_cut(hand, typed.crib, game=variant.game)
        mean = mean_over_starters(hand, typed.crib, game=variant.game)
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


def _require_whole(typed: TypedHand, variant: Variant) -> None:
    hand, held = typed.hand, cards_counted(variant, crib=typed.crib)
    if len(hand) == held:
        return
    read = f" ({' '.join(hand)})" if hand else ""
    read += f" beside the starter {typed.starter}" if typed.starter else ""
    advice = ""
    if len(hand) == FIVE_CARD.kept and not typed.crib:
        advice = f": for a hand of three, add --game {FIVE_CARD.game}"
    elif len(hand) == CRIB_HOLDS + 1 == held + 2:
        advice = f": in {variant.game} only the crib has four, so add --crib"
    need = f"need {held + 1} cards, {IN_WORDS[held]} and the starter"
    raise BadCards(f"{need}, but read {len(hand)}{read}{advice}")

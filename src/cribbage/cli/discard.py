"""`cribbage discard`: rank the 15 ways to throw two cards."""

import json
from typing import Annotated

import typer

from cribbage.cli.options import AsJson, notes_as_json
from cribbage.engine.position import LEFT, ME, Position
from cribbage.rules.errors import CribbageError
from cribbage.rules.parsing.hands import hand_to_throw_from

_FIELDS = ("discard", "keep", "hand", "crib", "pegging", "win")


def discard(
    cards: Annotated[list[str], typer.Argument(help="The six cards dealt.")],
    dealer: Annotated[bool, typer.Option("--dealer", help="The crib is yours.")] = False,
    pone: Annotated[bool, typer.Option("--pone", help="The crib is your opponent's.")] = False,
    score: Annotated[
        tuple[int, int], typer.Option(metavar="ME OPPONENT", help="The score before this deal.")
    ] = (0, 0),
    as_json: AsJson = False,
) -> None:
    """Rank the 15 discards from six cards, such as 5H 5D JS 2C 3C 9D, or ranks alone: 55J239."""
    typed = hand_to_throw_from(" ".join(cards))
    hand = typed.hand
    position = Position(ME if dealer else LEFT, score, hand)
    if dealer == pone:
        raise CribbageError("say whose crib it is: give one of --dealer and --pone")

    from cribbage.engine.analysis import rank_discards
    from cribbage.engine.explain import discard_reasons

    options = rank_discards(position)
    if as_json:
        rows = [{field: getattr(option, field) for field in _FIELDS} for option in options]
        print(json.dumps({"options": rows, "cards": hand} | notes_as_json(typed.notes)))
        return
    whose = "your crib" if dealer else "your opponent's crib"
    print(f"{' '.join(hand)}, {whose}, you {score[0]} and your opponent {score[1]}\n")
    print(f"{'Throw':<7}{'Keep':<12}{'Hand':>6}{'Crib':>7}{'Pegging':>9}{'Net':>7}{'Win':>8}")
    for option in options:
        print(
            f"{' '.join(option.discard):<7}{' '.join(option.keep):<12}{option.hand:>6.2f}"
            f"{option.crib:>7.2f}{option.pegging:>+9.2f}{option.points:>7.2f}{option.win:>8.1%}"
        )
    print(f"\n{discard_reasons.recommend(position, options)}", *typed.notes, sep="\n")

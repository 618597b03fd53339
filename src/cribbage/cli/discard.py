"""`cribbage discard`: rank every way to throw to the crib."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from cribbage.cli.options import AsJson, GameOption, TargetOption, notes_as_json
from cribbage.coach.calculator import dealer_for
from cribbage.engine.position import CHAIR_WORDS, Position, is_estimate
from cribbage.rules.cards import Card
from cribbage.rules.errors import BadCards, CribbageError
from cribbage.rules.parsing.hands import hand_to_throw_from
from cribbage.rules.variants import THREE_HAND, USUAL, VARIANTS, Variant, variant_named

if TYPE_CHECKING:
    from cribbage.engine.analysis import DiscardOption

_FIELDS = ("discard", "keep", "hand", "crib", "pegging", "win")
_ESTIMATES = "The crib, the pegging and the chance to win are estimates. The hand is exact."
_CALLED = {
    "me": "you",
    "opponent": "your opponent",
    "partner": "your partner",
    "left": "the left player",
    "right": "the right player",
}
_SCORE = "Before this deal, your side's first. Three-hand has three: ME LEFT RIGHT."


class Command(TyperCommand):
    """An option takes a fixed number of values, so three-hand's third score is given its own."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--score" in args and {THREE_HAND.game, f"--game={THREE_HAND.game}"} & set(args):
            third = args.index("--score") + 3
            if third < len(args) and args[third].lstrip("-").isdecimal():
                args = [*args[:third], "--third-score", *args[third:]]
        return super().parse_args(ctx, args)


def discard(
    cards: Annotated[list[str], typer.Argument(help="The cards dealt.")],
    dealer: Annotated[bool, typer.Option("--dealer", help="The crib is yours.")] = False,
    pone: Annotated[bool, typer.Option("--pone", help="You are on the dealer's left.")] = False,
    dealt_by: Annotated[
        str | None, typer.Option(help="Whose crib it is with three or four: left, partner, right.")
    ] = None,
    score: Annotated[
        tuple[int, int] | None, typer.Option(metavar="ME OPPONENT", help=_SCORE)
    ] = None,
    third_score: Annotated[int | None, typer.Option(hidden=True)] = None,
    game: GameOption = USUAL.game,
    target: TargetOption = None,
    as_json: AsJson = False,
) -> None:
    """Rank the discards from the cards dealt, such as 5H 5D JS 2C 3C 9D, or ranks alone: 55J239."""
    variant = variant_named(game, target)
    typed = hand_to_throw_from(" ".join(cards), variant)
    _suggest_a_game(typed.hand, variant)
    said = [*["dealer"] * dealer, *["pone"] * pone, *filter(None, [dealt_by])]
    chair = dealer_for(said[0] if said else "dealer", variant)
    scores = (*(score or (0,) * variant.sides), *([] if third_score is None else [third_score]))
    position = Position(chair, scores, typed.hand, variant=variant)
    if len(said) != 1:
        others = CHAIR_WORDS[variant.seats][1:]
        more = f", or --dealt-by {' or '.join(others)}" if variant.seats > 2 else ""
        raise CribbageError(f"say whose crib it is: give one of --dealer and --pone{more}")

    from cribbage.engine.analysis import rank_discards
    from cribbage.engine.explain import discard_reasons

    options = rank_discards(position)
    notes = (_ESTIMATES, *typed.notes) if is_estimate(variant) else typed.notes
    if as_json:
        rows = [{field: getattr(option, field) for field in _FIELDS} for option in options]
        estimated = {"estimated": True} if is_estimate(variant) else {}
        print(json.dumps({"options": rows, "cards": typed.hand} | estimated | notes_as_json(notes)))
        return
    print(f"{_situation(position)}\n")
    _print_table(options)
    print(f"\n{discard_reasons.recommend(position, options)}", *notes, sep="\n")


def _suggest_a_game(hand: Sequence[Card], variant: Variant) -> None:
    """Refuses a number of cards that only other games deal."""
    games = dict.fromkeys(each.game for each in VARIANTS if each.dealt == len(hand))
    if games and variant.game not in games:
        raise BadCards(
            f"need {variant.dealt} cards, but read {len(hand)} ({' '.join(hand)}): "
            f"for a game that deals {len(hand)}, give --game {' or '.join(games)}"
        )


def _situation(position: Position) -> str:
    variant = position.variant
    names = [_CALLED[chair] for chair in CHAIR_WORDS[variant.seats]]
    whose = "your" if position.dealer else f"{names[position.dealt_by]}'s"
    sides = names if variant.sides == variant.seats else ["your side", "the other side"]
    *most, last = (f"{side} {score}" for side, score in zip(sides, position.scores, strict=True))
    game = "" if variant == USUAL else f", {variant}"
    return f"{' '.join(position.hand)}{game}, {whose} crib, {', '.join(most)} and {last}"


def _print_table(options: Sequence["DiscardOption"]) -> None:
    print(f"{'Throw':<7}{'Keep':<12}{'Hand':>6}{'Crib':>7}{'Pegging':>9}{'Net':>7}{'Win':>8}")
    for option in options:
        print(
            f"{' '.join(option.discard):<7}{' '.join(option.keep):<12}{option.hand:>6.2f}"
            f"{option.crib:>7.2f}{option.pegging:>+9.2f}{option.points:>7.2f}{option.win:>8.1%}"
        )

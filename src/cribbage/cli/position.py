"""`cribbage position`: rank the cards that can be laid."""

import json
from dataclasses import replace
from typing import Annotated

import typer

from cribbage.cli.options import AsJson
from cribbage.coach.analysis import advise
from cribbage.engine.position import Position
from cribbage.rules.cards import Card, pips, require_distinct
from cribbage.rules.entered.deal import ME, EnteredDeal, Entry
from cribbage.rules.entered.reading import at_my_turn, read_laid, with_suits
from cribbage.rules.errors import BadCards, CribbageError
from cribbage.rules.parsing import parse_cards
from cribbage.rules.variants import USUAL
from cribbage.rules.view import view

_SCORE = "As it stands now, yours first. Without it, what the cards laid have pegged."


def position(
    kept: Annotated[list[str], typer.Argument(help="All four cards that you kept.")],
    starter: Annotated[str, typer.Option(help="The card that was cut.")],
    dealer: Annotated[bool, typer.Option("--dealer", help="The crib is yours.")] = False,
    pone: Annotated[bool, typer.Option("--pone", help="You lead.")] = False,
    threw: Annotated[str, typer.Option(help="Your two cards in the crib.")] = "",
    laid: Annotated[str, typer.Option(help="Both players' cards so far, in order.")] = "",
    score: Annotated[
        tuple[int, int] | None, typer.Option(metavar="ME OPPONENT", help=_SCORE)
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rank the cards that you can lay, such as 5H 5D JS 2C --starter 9C --dealer --laid KH."""
    if dealer == pone:
        raise CribbageError("say whose crib it is: give one of --dealer and --pone")
    hand, cut = _exactly(USUAL.kept, " ".join(kept), "kept"), _exactly(1, starter, "for --starter")
    thrown = _exactly(USUAL.discards, threw, "for --threw") if threw.strip() else []
    typed, played = [*hand, *thrown, *cut], read_laid(laid)
    require_distinct(typed)
    *own, turned = suited = _suited(typed, played)
    entries: list[Entry] = [*own, *own[USUAL.kept :]] if thrown else [*own, "skip"]
    entered = EnteredDeal(USUAL, ME if dealer else 1, (0, 0))
    for entry in (*entries, turned):
        entered = entered.after(entry)
    entered = at_my_turn(entered, laid, by_rank=not hand[0].suit)
    due = Position.from_view(view(entered.game, ME))
    due = replace(due, scores=score or due.scores)
    plays, as_typed = advise(due).plays, dict(zip(suited, typed, strict=True))
    if as_json:
        rows = [{"card": as_typed[p.card], "win": p.win, "points": p.points} for p in plays]
        print(json.dumps({"options": rows}))
        return
    print(
        f"You {due.scores[0]}, your opponent {due.scores[1]}, and the count is {pips(due.pile)}\n"
    )
    print(f"{'Lay':<5}{'Win':>7}{'Net pegs':>10}")
    for each in plays:
        print(f"{as_typed[each.card]:<5}{each.win:>7.1%}{each.points:>+10.2f}")
    print(f"\n{plays[0].why}", *plays[0].replies, sep="\n")


def _exactly(count: int, text: str, what: str) -> list[Card]:
    cards = parse_cards(text)
    if len(cards) != count:
        read = f"{len(cards)} ({' '.join(cards)})" if cards else "none"
        raise BadCards(f"need {count} card{'s' * (count > 1)} {what}, but read {read}")
    return cards


def _suited(typed: list[Card], played: list[Card]) -> list[Card]:
    """The starter takes its suit first, so that no jack is his nobs by chance."""
    *own, starter = typed
    (starter,) = with_suits([starter], (*own, *played))
    nobs = Card(f"J{starter.suit}")
    is_spare = sum(card.rank == nobs.rank for card in typed) < 4
    return [*with_suits(own, (starter, *played, *[nobs] * is_spare)), starter]

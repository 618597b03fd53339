"""The calculator: a hand's count, or its discards ranked."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from cribbage.coach.calculator import rank_throws
from cribbage.engine.position import Position
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import Calculation, Throw
from cribbage.protocol.view import Line
from cribbage.rules.cards import DEALT_EACH, KEPT
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.hands import TypedHand, hand_to_count, hand_to_throw_from
from cribbage.rules.scoring import Score, mean_over_starters, score_before_cut, score_hand
from cribbage.rules.state import GAME_HOLE
from cribbage.server.analysis import reviews
from cribbage.server.http.dependencies import GuestId, TheServices, Typed

router = APIRouter()

Points = Annotated[int, Query(ge=0, lt=GAME_HOLE)]


@router.get("/calculator")
async def calculate(
    services: TheServices,
    guest_id: GuestId,
    cards: Typed = "",
    mode: Literal["hand", "crib", "dealer", "pone"] = "hand",
    mine: Points = 0,
    theirs: Points = 0,
) -> Calculation:
    if mode in ("hand", "crib"):
        return _counted(hand_to_count(cards, crib=mode == "crib"))
    typed = hand_to_throw_from(cards)
    _require_at_most(DEALT_EACH, typed)
    if len(typed.hand) < DEALT_EACH:
        return Calculation(cards=typed.cards, notes=typed.notes)
    await reviews.require_no_match(services, guest_id)
    position = Position(mode == "dealer", (mine, theirs), typed.hand)
    async with services.analysis.questions.taken_by(guest_id):
        ranked = await services.analysis.foreground.think(lambda: rank_throws(position))
    throws = tuple(message_from(Throw, each) for each in ranked)
    return Calculation(cards=typed.cards, notes=typed.notes, throws=throws)


def _counted(typed: TypedHand) -> Calculation:
    _require_at_most(KEPT + 1, typed)
    answer = Calculation(
        cards=typed.cards, notes=typed.notes, starter=typed.starter, crib=typed.crib
    )
    if len(typed.hand) < KEPT:
        return answer
    if typed.starter:
        score = score_hand(typed.hand, typed.starter, typed.crib)
        return replace(answer, lines=_lines(score), total=score.total)
    score = score_before_cut(typed.hand, typed.crib)
    mean = mean_over_starters(typed.hand, typed.crib)
    return replace(answer, lines_before_cut=_lines(score), before_cut=score.total, mean=mean)


def _require_at_most(needed: int, typed: TypedHand) -> None:
    if len(typed.cards) > needed:
        raise BadCards(f"that is {len(typed.cards)} cards, and only {needed} are needed")


def _lines(score: Score) -> tuple[Line, ...]:
    return tuple(message_from(Line, line) for line in score.lines)

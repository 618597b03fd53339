"""The calculator: a hand's count, or its discards ranked."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query

from cribbage.coach import calculator
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import Calculation
from cribbage.rules.variants import GAME_HOLE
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
        return message_from(Calculation, calculator.count(cards, crib=mode == "crib"))
    answer = calculator.read_dealt(cards)
    if answer.is_a_deal:
        await reviews.require_no_match(services, guest_id)
        rank = partial(calculator.ranked, answer, mode == "dealer", (mine, theirs))
        async with services.analysis.questions.taken_by(guest_id):
            answer = await services.analysis.foreground.think(rank)
    return message_from(Calculation, answer)

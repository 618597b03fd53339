"""The calculator: a hand's count, or its discards ranked."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from cribbage.coach import calculator
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import Calculation
from cribbage.protocol.terms import GameName
from cribbage.rules.variants import GAME_HOLE, USUAL, variant_named
from cribbage.server.analysis import reviews
from cribbage.server.analysis.jobs.practice import calculation
from cribbage.server.http.dependencies import GuestId, TheServices, Typed, while_wanted

router = APIRouter()

Points = Annotated[int, Query(ge=0, lt=GAME_HOLE)]


@router.get("/calculator")
async def calculate(
    request: Request,
    services: TheServices,
    guest_id: GuestId,
    cards: Typed = "",
    mode: calculator.Mode = "hand",
    game: GameName = USUAL.game,
    target: int | None = None,
    mine: Points = 0,
    theirs: Points = 0,
    third: Points = 0,
) -> Calculation:
    question = calculator.Question(variant_named(game, target), mode, cards, (mine, theirs, third))
    answer, position = question.read()
    await reviews.require_not_held(services, guest_id, answer, position)
    if not position:
        return message_from(Calculation, answer)
    await reviews.require_no_match(services, guest_id)
    ranking = services.analysis.answer(guest_id, partial(calculation, question))
    # Each key typed is a new question, and those it replaces must not use up the guest's share.
    return await while_wanted(request, ranking)

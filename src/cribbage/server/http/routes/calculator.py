"""The calculator: a hand's count, or its discards ranked."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query

from cribbage.coach.calculator import rank_throws
from cribbage.engine.position import Position
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import Calculation, Throw
from cribbage.protocol.view import Line
from cribbage.rules.cards import DEALT_EACH
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing import parse_cards
from cribbage.rules.scoring import score_hand
from cribbage.rules.state import GAME_HOLE
from cribbage.server.analysis import reviews
from cribbage.server.http.dependencies import GuestId, TheServices, Typed

router = APIRouter()

Points = Annotated[int, Query(ge=0, lt=GAME_HOLE)]

_COUNTED = 5


@router.get("/calculator")
async def calculate(
    services: TheServices,
    guest_id: GuestId,
    cards: Typed = "",
    mode: Literal["hand", "crib", "dealer", "pone"] = "hand",
    mine: Points = 0,
    theirs: Points = 0,
) -> Calculation:
    read = tuple(parse_cards(cards))
    counting = mode in ("hand", "crib")
    needed = _COUNTED if counting else DEALT_EACH
    if len(read) > needed:
        raise BadCards(f"that is {len(read)} cards, and only {needed} are needed")
    if len(read) < needed:
        return Calculation(cards=read)
    if counting:
        score = score_hand(read[:-1], read[-1], crib=mode == "crib")
        lines = tuple(message_from(Line, line) for line in score.lines)
        return Calculation(cards=read, lines=lines, total=score.total)
    await reviews.require_no_match(services, guest_id)
    position = Position(mode == "dealer", (mine, theirs), read)
    async with services.analysis.questions.taken_by(guest_id):
        throws = await services.analysis.foreground.think(lambda: rank_throws(position))
    return Calculation(cards=read, throws=tuple(message_from(Throw, each) for each in throws))

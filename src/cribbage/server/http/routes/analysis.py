"""The analysis board, playing on from it, and board position."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Request

from cribbage.coach.analysis import Question, choice_in
from cribbage.protocol import analysing
from cribbage.protocol.analysis import Analysis, Chances, Pegging, PlayedOn, Stance
from cribbage.server.analysis import reviews
from cribbage.server.errors import RequestError
from cribbage.server.http.dependencies import GuestId, PacedGuest, TheServices, Typed, while_wanted
from cribbage.server.services import Services
from cribbage.store.players import guests

router = APIRouter(prefix="/analysis")

T = TypeVar("T")


async def _question(request: Request) -> Question:
    return Question.from_query(request.query_params)


Asked = Annotated[Question, Depends(_question)]


@router.get("")
async def analyse(
    request: Request, services: TheServices, guest_id: PacedGuest, question: Asked
) -> Analysis:
    entered = question.follow()
    board, choice = analysing.board(question, entered), choice_in(entered)
    if choice is None:
        return board
    try:
        await reviews.require_not_in_play(services, guest_id, entered.deal)
    except RequestError as refusal:
        return replace(board, withheld=str(refusal))
    advice = await _think(request, services, guest_id, partial(analysing.advice, *choice))
    return replace(board, advice=advice)


@router.get("/pegging")
async def score_pegging(_: TheServices, cards: Typed = "") -> Pegging:
    return analysing.pegging(cards)


@router.get("/record")
async def write_record(
    services: TheServices, guest_id: PacedGuest, question: Asked
) -> dict[str, Any]:
    return analysing.record(question, (await services.database.read(guests.find, guest_id)).name)


@router.get("/play")
async def play_on(
    request: Request, services: TheServices, guest_id: GuestId, question: Asked
) -> PlayedOn:
    await reviews.require_not_in_play(services, guest_id, question.follow().deal)
    work = partial(analysing.play_on, dict(request.query_params))
    return await _think(request, services, guest_id, work)


@router.get("/stance")
async def get_stance(
    request: Request, services: TheServices, guest_id: GuestId, question: Asked
) -> Stance:
    return await _think(request, services, guest_id, partial(analysing.stance, question))


@router.get("/chances")
async def get_chances(
    request: Request, services: TheServices, guest_id: GuestId, question: Asked
) -> Chances:
    return await _think(request, services, guest_id, partial(analysing.chances, question))


async def _think(request: Request, services: Services, guest_id: str, work: Callable[[], T]) -> T:
    # Each card tapped is a new question, and those it replaces must not use up the guest's share.
    return await while_wanted(request, services.analysis.answer(guest_id, work))

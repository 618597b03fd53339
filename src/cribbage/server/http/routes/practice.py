"""Practice: the counting drill, a guest's own mistakes, and the daily puzzles."""

from datetime import date
from functools import partial
from random import Random
from typing import Annotated, cast

from fastapi import APIRouter, Path, Request

from cribbage.coach import drill
from cribbage.coach.grades import SOUND
from cribbage.engine.position import Position
from cribbage.protocol import practice
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import (
    DailySet,
    Drill,
    Finding,
    Mistakes,
    OwnPuzzle,
    Puzzle,
    Solution,
)
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.http import Answer
from cribbage.protocol.review import Mark
from cribbage.rules.cards import DISCARDS_EACH, Card, pips
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing import parse_cards
from cribbage.server.analysis import grading, positions
from cribbage.server.analysis.daily import is_today_somewhere
from cribbage.server.analysis.jobs import practice as jobs
from cribbage.server.errors import RequestError
from cribbage.server.http.dependencies import GuestId, TheServices, Typed, read_request
from cribbage.server.services import Services
from cribbage.store.learning import puzzles
from cribbage.store.learning.puzzles import DAILY_NUMBERS, DailyKind

router = APIRouter()


@router.get("/practice/count")
async def deal_drill(_: TheServices) -> Drill:
    return message_from(Drill, drill.new_drill(Random()))


@router.get("/practice/count/check")
async def check_drill(
    _: TheServices, cards: Typed, picked: Typed, kind: drill.Combination, crib: bool = False
) -> Finding:
    return message_from(Finding, drill.check(cards, picked, kind, crib=crib))


@router.get("/practice/mistakes")
async def next_mistake(services: TheServices, guest_id: GuestId) -> Mistakes:
    ungraded = await grading.ungraded(services, guest_id)
    due, later = await services.database.read(puzzles.waiting, guest_id)
    puzzle = None
    if due:
        kept = due[0]
        puzzle = OwnPuzzle(
            **vars(_puzzle(positions.from_stored(kept.position))),
            id=kept.id,
            game=kept.game_id,
            ended_at=kept.ended_at,
            chosen=tuple(parse_cards(kept.chosen)),
        )
    return Mistakes(next=puzzle, due=len(due), later=later, ungraded=ungraded)


@router.post("/practice/mistakes/{puzzle_id}")
async def answer_mistake(
    puzzle_id: Id, request: Request, services: TheServices, guest_id: GuestId
) -> Solution:
    kept = await services.database.read(puzzles.find, guest_id, puzzle_id)
    solution = await _solve(request, services, guest_id, positions.from_stored(kept.position))
    right = solution.grade.chosen.mark in SOUND
    await services.database.write(puzzles.note_answer, guest_id, puzzle_id, right=right)
    return solution


@router.get("/practice/daily/{day}")
async def get_daily(
    day: date, services: TheServices, guest_id: GuestId, kind: DailyKind = "discards"
) -> DailySet:
    daily = await services.daily_sets.of(day, kind, guest_id)
    marks = await services.database.read(puzzles.daily_marks, guest_id, day)
    return DailySet(
        day=day.isoformat(),
        puzzles=tuple(map(_puzzle, daily)),
        marks=tuple(cast(Mark | None, marks.get(number)) for number in DAILY_NUMBERS[kind]),
        days_running=await services.database.read(puzzles.days_running, guest_id, day, kind),
    )


@router.post("/practice/daily/{day}/{number}")
async def answer_daily(
    day: date,
    number: Annotated[int, Path(ge=0, lt=puzzles.DAILY_PUZZLES)],
    request: Request,
    services: TheServices,
    guest_id: GuestId,
    kind: DailyKind = "discards",
) -> Solution:
    daily = await services.daily_sets.of(day, kind, guest_id)
    if number >= len(daily):
        raise RequestError("not_found", "There is no such puzzle.")
    solution = await _solve(request, services, guest_id, daily[number])
    if is_today_somewhere(day):
        stored, mark = DAILY_NUMBERS[kind][number], solution.grade.chosen.mark
        await services.database.write(puzzles.note_daily, guest_id, day, stored, mark)
    return solution


async def _solve(
    request: Request, services: Services, guest_id: str, position: Position
) -> Solution:
    cards = tuple(map(Card, (await read_request(request, services, Answer)).cards))
    _require_legal(position, cards)
    return await services.analysis.answer(guest_id, partial(jobs.solution, position, cards))


def _require_legal(position: Position, cards: tuple[Card, ...]) -> None:
    needed = DISCARDS_EACH if position.discarding else 1
    if not len(cards) == len(set(cards) & set(position.playable)) == needed:
        raise BadCards(f"choose {needed} of {' '.join(position.playable)}")


def _puzzle(position: Position) -> Puzzle:
    return Puzzle(
        position=message_from(practice.Position, position),
        count=pips(position.pile),
        playable=position.playable,
    )

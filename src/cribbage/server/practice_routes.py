"""The HTTP routes for practice and the calculator."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import count
from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request
from pydantic import TypeAdapter

from cribbage.coach import drill
from cribbage.coach.calculator import rank_throws
from cribbage.coach.grades import SOUND
from cribbage.engine.position import Position
from cribbage.rules.cards import DEALT_EACH, Card, pips
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing import parse_cards
from cribbage.rules.scoring import score_hand
from cribbage.rules.state import GAME_HOLE
from cribbage.server import reviewing
from cribbage.server.callers import GuestId, TheHall, read_body
from cribbage.server.hall import Hall
from cribbage.server.protocol.base import API, Id
from cribbage.server.protocol.learning import (
    Answer,
    Calculation,
    DailySet,
    Mistakes,
    OwnPuzzle,
    Puzzle,
    Solution,
)
from cribbage.store import puzzles
from cribbage.store.errors import Refused

router = APIRouter(prefix=API)

Typed = Annotated[str, Query(max_length=200)]
Points = Annotated[int, Query(ge=0, lt=GAME_HOLE)]

_COUNTED = 5


@router.get("/calculator")
async def calculate(
    hall: TheHall,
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
        return Calculation(cards=read, lines=score.lines, total=score.total)
    await reviewing.require_no_match(hall, guest_id)
    position = Position(mode == "dealer", (mine, theirs), read)
    with hall.study.asking.taken_by(guest_id):
        throws = await hall.study.front.think(lambda: rank_throws(position))
    return Calculation(cards=read, throws=throws)


@router.get("/practice/count")
async def deal_drill(_: TheHall) -> drill.Drill:
    return drill.new_drill(Random())


@router.get("/practice/count/check")
async def check_drill(
    _: TheHall, cards: Typed, picked: Typed, kind: drill.Combination, crib: bool = False
) -> drill.Finding:
    five = tuple(parse_cards(cards))
    if len(five) != _COUNTED or not five[0].suit:
        raise BadCards("a hand to count is four cards and the starter, with their suits")
    return drill.find(drill.Drill(five[:-1], five[-1], crib), kind, tuple(parse_cards(picked)))


@router.get("/practice/mistakes")
async def next_mistake(hall: TheHall, guest_id: GuestId) -> Mistakes:
    ungraded = await reviewing.ungraded(hall, guest_id)
    due, later = await hall.database.read(puzzles.waiting, guest_id)
    puzzle = None
    if due:
        kept = due[0]
        puzzle = OwnPuzzle(
            **dict(_puzzle(_positions().validate_python(kept.position))),
            id=kept.id,
            game=kept.game_id,
            ended_at=kept.ended_at,
            chosen=tuple(parse_cards(kept.chosen)),
        )
    return Mistakes(next=puzzle, due=len(due), later=later, ungraded=ungraded)


@router.post("/practice/mistakes/{puzzle_id}")
async def answer_mistake(
    puzzle_id: Id, request: Request, hall: TheHall, guest_id: GuestId
) -> Solution:
    kept = await hall.database.read(puzzles.find, guest_id, puzzle_id)
    solution = await _solve(request, hall, guest_id, _positions().validate_python(kept.position))
    right = solution.grade.chosen.mark in SOUND
    await hall.database.write(puzzles.note_answer, guest_id, puzzle_id, right=right)
    return solution


@router.get("/practice/daily/{day}")
async def get_daily(day: date, hall: TheHall, guest_id: GuestId) -> DailySet:
    positions = await _daily(hall, guest_id, day)
    marks = await hall.database.read(puzzles.daily_marks, guest_id, day)
    return DailySet.model_validate(
        {
            "day": day.isoformat(),
            "puzzles": map(_puzzle, positions),
            "marks": map(marks.get, range(len(positions))),
            "days_running": await hall.database.read(puzzles.days_running, guest_id, day),
        }
    )


@router.post("/practice/daily/{day}/{number}")
async def answer_daily(
    day: date,
    number: Annotated[int, Path(ge=0, lt=puzzles.DAILY_PUZZLES)],
    request: Request,
    hall: TheHall,
    guest_id: GuestId,
) -> Solution:
    solution = await _solve(request, hall, guest_id, (await _daily(hall, guest_id, day))[number])
    if _is_today_somewhere(day):
        mark = solution.grade.chosen.mark
        await hall.database.write(puzzles.note_daily, guest_id, day, number, mark)
    return solution


def _is_today_somewhere(day: date) -> bool:
    return abs(day - datetime.now(UTC).date()) <= timedelta(1)


async def _daily(hall: Hall, guest_id: str, day: date) -> tuple[Position, ...]:
    def candidate(number: int, attempt: int) -> Position | None:
        from cribbage.coach import daily

        return daily.candidate(day, number, attempt)

    async def puzzle(number: int) -> Position:
        attempts, found = count(), None
        while found is None:
            found = await hall.study.front.think(lambda: candidate(number, next(attempts)))
        return found

    if day.year < 2000 or not (day <= datetime.now(UTC).date() or _is_today_somewhere(day)):
        raise Refused("not_found", "There is no set for that day. Is this device's date right?")
    sets = hall.study.daily_sets
    if day in sets:
        return sets[day]
    with hall.study.asking.taken_by(guest_id):
        positions = tuple([await puzzle(number) for number in range(puzzles.DAILY_PUZZLES)])
    hall.study.daily_sets = {
        each: kept for each, kept in (sets | {day: positions}).items() if _is_today_somewhere(each)
    }
    return positions


async def _solve(request: Request, hall: Hall, guest_id: str, position: Position) -> Solution:
    cards = Answer.model_validate_json(
        await read_body(request, hall.config.max_message_bytes)
    ).cards
    _require_legal(position, cards)

    def work() -> Solution:
        from cribbage.engine.explain.advice import advise

        grade = reviewing.graded(position, cards)
        return Solution(grade=grade, why=grade.why or advise(position, hide_count=False).reason)

    with hall.study.asking.taken_by(guest_id):
        return await hall.study.front.think(work)


def _require_legal(position: Position, cards: tuple[Card, ...]) -> None:
    needed = 2 if position.discarding else 1
    if not len(cards) == len(set(cards) & set(position.playable)) == needed:
        raise BadCards(f"choose {needed} of {' '.join(position.playable)}")


def _puzzle(position: Position) -> Puzzle:
    return Puzzle(position=position, count=pips(position.pile), playable=position.playable)


@cache
def _positions() -> TypeAdapter[Position]:
    return TypeAdapter(Position)

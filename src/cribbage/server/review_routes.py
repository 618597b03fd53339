"""The HTTP routes that look back: past games, their reviews, skill and the cards dealt."""

from typing import Annotated, get_args

from fastapi import APIRouter, Query, Response

from cribbage.coach.dealt import Measure, Tally, tally
from cribbage.rules.record import Record, read_record, record_from
from cribbage.rules.seats import Seat
from cribbage.server import reviewing
from cribbage.server.callers import GuestId, TheHall
from cribbage.server.hall import Hall
from cribbage.server.protocol.base import API, Id
from cribbage.server.protocol.learning import Comparison, Fairness, Reviewed
from cribbage.store import grades, guests, history, imports
from cribbage.store.names import name_key

router = APIRouter(prefix=API)

Page = Annotated[int, Query(ge=0, le=1_000_000)]


@router.get("/games")
async def list_games(hall: TheHall, guest_id: GuestId, page: Page = 0) -> history.PastGames:
    past = await hall.database.read(history.past_games, guest_id, page)
    if any(game.choices is None for game in past.games):
        reviewing.catch_up(hall, guest_id)
    return past


@router.get("/imports")
async def list_imports(hall: TheHall, guest_id: GuestId, page: Page = 0) -> imports.ImportedGames:
    return await hall.database.read(imports.listing, guest_id, page)


@router.get("/games/{game_id}/review")
async def review_game(game_id: Id, hall: TheHall, guest_id: GuestId) -> Response:
    with hall.study.asking.taken_by(guest_id):
        desk = hall.study.front
        stored, _, written = await reviewing.finished_game(hall, desk, game_id, guest_id)
        record = await desk.do(lambda: record_from(written))
        return await _reviewed(hall, record, stored.seat_of(guest_id))


@router.get("/imports/{import_id}/review")
async def review_import(import_id: Id, hall: TheHall, guest_id: GuestId) -> Response:
    with hall.study.asking.taken_by(guest_id):
        # Any position can be written down as a record.
        await reviewing.require_no_match(hall, guest_id)
        data = await hall.database.read(imports.record, guest_id, import_id)
        record = await hall.study.front.do(lambda: read_record(data))
        own = name_key((await hall.database.read(guests.find, guest_id)).name)
        first, second = map(name_key, record.players)
        return await _reviewed(hall, record, 1 if own == second != first else 0)


@router.get("/skill")
async def get_skill(hall: TheHall, guest_id: GuestId) -> grades.Skill:
    skill = await hall.database.read(grades.skill, guest_id)
    if skill.ungraded:
        reviewing.catch_up(hall, guest_id)
    return skill


@router.get("/fairness")
async def get_fairness(hall: TheHall, guest_id: GuestId) -> Fairness:
    ungraded = await reviewing.ungraded(hall, guest_id)
    rows = {row[:3]: row for row in await hall.database.read(grades.dealt, guest_id)}

    def side(online: bool, mine: bool, measure: Measure) -> Tally:
        row = rows.get((online, mine, measure))
        return tally(measure, *row[3:]) if row else tally(measure, 0, 0, 0, 0)

    quincy, online = (
        tuple(
            Comparison(measure=m, mine=side(online, True, m), theirs=side(online, False, m))
            for m in get_args(Measure)
            if (online, True, "fives") in rows
        )
        for online in (False, True)
    )
    return Fairness(quincy=quincy, online=online, ungraded=ungraded)


async def _reviewed(hall: Hall, record: Record, seat: Seat) -> Response:
    desk = hall.study.front
    review = await reviewing.review(desk, record)
    text = await desk.do(lambda: Reviewed(seat=seat, review=review).model_dump_json())
    return Response(text, media_type="application/json")

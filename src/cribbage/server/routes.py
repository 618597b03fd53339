"""The HTTP routes about a guest and their games."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from cribbage.rules.record import write_record
from cribbage.rules.view import score_sheet
from cribbage.server import telling
from cribbage.server.callers import GuestId, TheHall, give_cookie, read_body
from cribbage.server.guards import address_of
from cribbage.server.protocol.base import API, Id
from cribbage.server.protocol.guest import Guest, GuestChange
from cribbage.server.protocol.table import ScoreSheet
from cribbage.store import games, guests, presence
from cribbage.store.errors import Refused
from cribbage.store.statistics import Statistics, statistics
from cribbage.store.transaction import Transaction

router = APIRouter(prefix=API)


@router.post("/guest")
async def visit(request: Request, response: Response, hall: TheHall) -> Guest:
    token = request.cookies.get(hall.cookie_name, "")
    guest_id = await hall.database.read(guests.identify, token)
    if guest_id is None:
        hall.limits.new_guests.spend(address_of(request.scope))
        guest_id, token = await hall.database.write(guests.create)
    else:
        await hall.database.write(guests.note_visit, guest_id)
    give_cookie(response, hall, token)
    return telling.guest(await hall.database.read(guests.find, guest_id))


@router.patch("/guest")
async def change_guest(request: Request, hall: TheHall, guest_id: GuestId) -> Guest:
    change = GuestChange.model_validate_json(
        await read_body(request, hall.config.max_message_bytes)
    )

    def save(tx: Transaction) -> guests.StoredGuest:
        if change.name is not None:
            presence.rename(tx, guest_id, change.name)
        if change.settings:
            chosen = change.settings.model_dump(mode="json", exclude_unset=True)
            guests.change_settings(tx, guest_id, chosen)
        return guests.find(tx, guest_id)

    return telling.guest(await hall.database.write(save))


@router.get("/statistics")
async def get_statistics(hall: TheHall, guest_id: GuestId) -> Statistics:
    return await hall.database.read(statistics, guest_id)


@router.get("/games/{game_id}/scores")
async def get_scores(game_id: Id, hall: TheHall, guest_id: GuestId) -> ScoreSheet:
    stored, game = await hall.database.read(games.load, game_id, guest_id)
    return ScoreSheet(deals=score_sheet(game, stored.seat_of(guest_id)))


@router.get("/games/{game_id}/record")
async def get_record(game_id: Id, hall: TheHall, guest_id: GuestId) -> Response:
    stored, game = await hall.database.read(games.load, game_id, guest_id)
    if not game.result:
        raise Refused("forbidden", "A game's record is given out only once it is over.")
    download = {"Content-Disposition": f'attachment; filename="cribbage-{game_id}.json"'}
    return JSONResponse(write_record(game, stored.names), headers=download)

"""Moving a guest to another device, by a one-time code."""

from fastapi import APIRouter, Request

from cribbage.protocol.guest import Guest, MoveCode, MoveCodeStatus
from cribbage.protocol.requests.http import Move
from cribbage.server import presenters
from cribbage.server.http.dependencies import GuestId, TheServices, read_request
from cribbage.server.http.guards import address_of
from cribbage.server.play.forfeits import abandon_quincy_game
from cribbage.server.services import Services
from cribbage.store.db.transaction import Transaction
from cribbage.store.players import guests, merge, move_codes

router = APIRouter()


@router.post("/move-code")
async def make_move_code(services: TheServices, guest_id: GuestId) -> MoveCode:
    services.limits.histories.spend(guest_id)

    def make(tx: Transaction) -> MoveCode:
        code, lapses_at = move_codes.make(tx, guest_id), move_codes.unused_until(tx, guest_id)
        assert lapses_at
        return MoveCode(code=code, seconds=move_codes.CODE_SECONDS, lapses_at=lapses_at)

    return await services.database.write(make)


@router.get("/move-code")
async def check_move_code(services: TheServices, guest_id: GuestId) -> MoveCodeStatus:
    return MoveCodeStatus(lapses_at=await services.database.read(move_codes.unused_until, guest_id))


@router.post("/move")
async def use_move_code(request: Request, services: TheServices, guest_id: GuestId) -> Guest:
    move = await read_request(request, services, Move)
    # Counted as wrong until it proves right, so that guesses sent all at once are held back too.
    tries = (
        (services.limits.wrong_codes, address_of(request.scope)),
        (services.limits.all_wrong_codes, ""),
    )
    for limit, key in tries:
        limit.spend(key)
    into = await services.database.write(move_codes.take, guest_id, move.code)
    for limit, key in tries:
        limit.give_back(key)
    await merge_into(services, guest_id, into)
    return presenters.guest(await services.database.read(guests.find, into))


async def merge_into(services: Services, guest_id: str, into: str) -> None:
    # A guest has one game against Quincy at a time, so this device's goes into the history.
    await abandon_quincy_game(services, guest_id)
    while await services.database.write(merge.merge_some, guest_id, into):
        pass

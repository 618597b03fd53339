"""A player's list of slow games, and playing one."""

from fastapi import APIRouter, Request

from cribbage.protocol.friends import Inbox
from cribbage.protocol.requests.actions import for_the_rules
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.friends import Seen, SlowMove
from cribbage.protocol.slow import SlowTable
from cribbage.server import presenters
from cribbage.server.http.dependencies import Number, PacedGuest, TheServices, read_request
from cribbage.server.slow import catching_up
from cribbage.store.players import inbox
from cribbage.store.slow import moves

router = APIRouter()


@router.get("/inbox")
async def get_inbox(services: TheServices, guest_id: PacedGuest) -> Inbox:
    return presenters.inbox(await services.database.read(inbox.read, guest_id))


@router.get("/slow/{game_id}")
async def get_table(
    game_id: Id, services: TheServices, guest_id: PacedGuest, after: Number | None = None
) -> SlowTable:
    table = await services.database.read(catching_up.since, game_id, guest_id, after)
    services.limits.charge_for_updates(guest_id, len(table.updates))
    return table


@router.post("/slow/{game_id}/moves")
async def move(
    game_id: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> SlowTable:
    sent = await read_request(request, services, SlowMove)
    action = for_the_rules(sent.action)
    await services.database.write(moves.act, game_id, guest_id, sent.after, action, sent.next_value)
    return await get_table(game_id, services, guest_id, sent.after)


@router.post("/slow/{game_id}/seen", status_code=204)
async def note_seen(
    game_id: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> None:
    seen = await read_request(request, services, Seen)
    await services.database.write(moves.note_seen, game_id, guest_id, seen.number)


@router.post("/slow/{game_id}/leave", status_code=204)
async def give_up(game_id: Id, services: TheServices, guest_id: PacedGuest) -> None:
    await services.database.write(moves.give_up, game_id, guest_id)

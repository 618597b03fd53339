"""A guest's devices, and deleting everything."""

from fastapi import APIRouter, Request, Response

from cribbage.protocol.account import Device, Passkey, SignIns
from cribbage.protocol.base import message_from
from cribbage.protocol.requests.base import Id
from cribbage.server.http import webauthn
from cribbage.server.http.dependencies import PacedGuest, TheDevice, TheServices
from cribbage.server.play.forfeits import abandon_quincy_game
from cribbage.store.games import erase
from cribbage.store.players import devices, passkeys, removal
from cribbage.store.slow import moves

router = APIRouter()


@router.get("/account")
async def get_account(
    request: Request, services: TheServices, guest_id: PacedGuest, device: TheDevice
) -> SignIns:
    keys = await services.database.read(passkeys.of, guest_id)
    own = await services.database.read(devices.of, guest_id, device)
    return SignIns(
        passkeys=tuple(message_from(Passkey, each) for each in keys),
        devices=tuple(message_from(Device, each) for each in own),
        allows_passkeys=webauthn.site_of(request, services.config) is not None,
    )


@router.delete("/devices/{device_id}", status_code=204)
async def sign_out(device_id: Id, services: TheServices, device: TheDevice) -> None:
    await services.database.write(devices.sign_out, device, device_id)


@router.delete("/guest", status_code=204)
async def delete_everything(
    response: Response, services: TheServices, guest_id: PacedGuest
) -> None:
    database = services.database
    services.limits.histories.spend(guest_id)
    await database.read(removal.require_free, guest_id)
    await abandon_quincy_game(services, guest_id)
    await database.write(removal.leave_tables, guest_id)
    if session := services.connections.sessions.get(guest_id):
        # No table may be left holding a game that is about to go.
        await services.connections.refresh(session)
    for step in (moves.give_up_any, removal.delete_some):
        while await database.write(step, guest_id):
            pass
    await database.read(erase.forget_erased)
    response.delete_cookie(services.cookie_name)

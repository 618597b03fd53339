"""Becoming a guest, and changing a name or settings."""

from fastapi import APIRouter, Request, Response

from cribbage.protocol.guest import Guest
from cribbage.protocol.requests.http import GuestChange
from cribbage.server import presenters
from cribbage.server.http.dependencies import GuestId, TheServices, give_cookie, read_request
from cribbage.server.http.device_labels import label_of
from cribbage.server.http.guards import address_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.players import devices, guests, renaming

router = APIRouter()


@router.post("/guest")
async def visit(request: Request, response: Response, services: TheServices) -> Guest:
    token = request.cookies.get(services.cookie_name, "")
    guest_id = await services.database.read(guests.identify, token)
    if guest_id is None:
        services.limits.new_guests.spend(address_of(request.scope))
        guest_id, token = await services.database.write(guests.create, label_of(request))
    else:
        await services.database.write(devices.note_visit, guests.hashed(token), label_of(request))
    give_cookie(response, services, token)
    return presenters.guest(await services.database.read(guests.find, guest_id))


@router.patch("/guest")
async def change_guest(request: Request, services: TheServices, guest_id: GuestId) -> Guest:
    change = await read_request(request, services, GuestChange)

    def save(tx: Transaction) -> guests.StoredGuest:
        if change.name is not None:
            renaming.rename(tx, guest_id, change.name)
        if change.settings:
            guests.change_settings(tx, guest_id, change.settings)
        return guests.find(tx, guest_id)

    return presenters.guest(await services.database.write(save))

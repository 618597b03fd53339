"""Making a passkey, and signing in with one."""

import asyncio
import re
import time
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response

from cribbage.protocol.guest import Guest
from cribbage.protocol.requests.friends import Credential
from cribbage.server import presenters
from cribbage.server.errors import RequestError
from cribbage.server.http import webauthn
from cribbage.server.http.dependencies import PacedGuest, TheDevice, TheServices, read_body
from cribbage.server.http.device_labels import label_of
from cribbage.server.http.routes.move import merge_into
from cribbage.store.players import guests, passkeys

router = APIRouter()

_MOST_BYTES = 16_384
_PASSKEY_ID = r"^[A-Za-z0-9_-]{1,1400}$"


async def _site(request: Request, services: TheServices, guest_id: PacedGuest) -> webauthn.Site:
    services.limits.passkeys.spend(guest_id)
    if site := webauthn.site_of(request, services.config):
        return site
    raise RequestError("forbidden", "Passkeys need an https address. Please use a move code.")


TheSite = Annotated[webauthn.Site, Depends(_site)]


async def _credential(request: Request, services: TheServices) -> dict[str, Any]:
    sent = Credential.model_validate_json(await read_body(request, services, _MOST_BYTES))
    return sent.credential


TheCredential = Annotated[dict[str, Any], Depends(_credential)]


@router.post("/passkeys/options")
async def begin_making(
    services: TheServices, guest_id: PacedGuest, device: TheDevice, site: TheSite
) -> Response:
    database = services.database
    await database.read(passkeys.require_room, guest_id, services.config.max_passkeys)
    guest, own = (
        await database.read(guests.find, guest_id),
        await database.read(passkeys.of, guest_id),
    )
    challenge = await database.write(passkeys.new_challenge, device)
    options = await asyncio.to_thread(webauthn.options_to_make, site, guest, challenge, own)
    return Response(options, media_type="application/json")


@router.post("/passkeys", status_code=204)
async def finish_making(
    request: Request,
    services: TheServices,
    guest_id: PacedGuest,
    device: TheDevice,
    site: TheSite,
    credential: TheCredential,
) -> None:
    challenge = await services.database.write(passkeys.take_challenge, device)
    passkey_id, key, count = await asyncio.to_thread(webauthn.made, site, challenge, credential)
    if not re.match(_PASSKEY_ID, passkey_id):
        raise RequestError("malformed", "That passkey's id is too long.")
    passkey = passkeys.Passkey(passkey_id, guest_id, key, count, label_of(request), time.time())
    await services.database.write(passkeys.add, passkey, services.config.max_passkeys)


@router.delete("/passkeys/{passkey_id}", status_code=204)
async def remove(
    passkey_id: Annotated[str, Path(pattern=_PASSKEY_ID)],
    services: TheServices,
    guest_id: PacedGuest,
) -> None:
    await services.database.write(passkeys.remove, guest_id, passkey_id)


@router.post("/sign-in/options")
async def begin_signing_in(services: TheServices, device: TheDevice, site: TheSite) -> Response:
    challenge = await services.database.write(passkeys.new_challenge, device)
    options = await asyncio.to_thread(webauthn.options_to_sign_in, site, challenge)
    return Response(options, media_type="application/json")


@router.post("/sign-in")
async def sign_in(
    services: TheServices,
    guest_id: PacedGuest,
    device: TheDevice,
    site: TheSite,
    credential: TheCredential,
) -> Guest:
    database, passkey_id = services.database, credential.get("id")
    if not (isinstance(passkey_id, str) and re.fullmatch(_PASSKEY_ID, passkey_id)):
        raise RequestError("malformed", "That is not a passkey's answer.")
    challenge = await database.write(passkeys.take_challenge, device)
    passkey = await database.read(passkeys.find, passkey_id)
    count = await asyncio.to_thread(webauthn.signed, site, challenge, credential, passkey)
    if into := await database.write(passkeys.sign_in, device, passkey.id, count):
        await merge_into(services, guest_id, into)
    return presenters.guest(await database.read(guests.find, passkey.guest_id))

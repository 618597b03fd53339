"""Friends, the link by which to add one, and notes at the table."""

from fastapi import APIRouter, Request

from cribbage.protocol.base import message_from
from cribbage.protocol.friends import Friend, Friends, Note, Notes
from cribbage.protocol.guest import Person
from cribbage.protocol.online import Link
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.friends import NewNote
from cribbage.server.http.dependencies import PacedGuest, TheServices, read_request
from cribbage.server.http.guards import own_origin
from cribbage.server.links import link_to
from cribbage.store.friends import friends, listing, notes

router = APIRouter()


@router.get("/friends")
async def list_friends(services: TheServices, guest_id: PacedGuest) -> Friends:
    found = await services.database.read(listing.friends_of, guest_id)
    return Friends(friends=tuple(message_from(Friend, each) for each in found))


@router.put("/friends/{other}", status_code=204)
async def add_friend(other: Id, services: TheServices, guest_id: PacedGuest) -> None:
    services.limits.challenges.spend(guest_id)
    await services.database.write(friends.add, guest_id, other, services.config.max_friends)


@router.delete("/friends/{other}", status_code=204)
async def remove_friend(other: Id, services: TheServices, guest_id: PacedGuest) -> None:
    await services.database.write(friends.remove, guest_id, other)


@router.post("/friend-links")
async def own_link(
    request: Request, services: TheServices, guest_id: PacedGuest, fresh: bool = False
) -> Link:
    code = await services.database.write(friends.link_of, guest_id, fresh=fresh)
    return link_to(f"/friends/{code}", own_origin(request.scope), services.config)


@router.get("/friend-links/{code}")
async def read_link(code: Id, services: TheServices, _: PacedGuest) -> Person:
    return message_from(Person, await services.database.read(friends.owner_of_link, code))


@router.put("/friend-links/{code}", status_code=204)
async def use_link(code: Id, services: TheServices, guest_id: PacedGuest) -> None:
    services.limits.challenges.spend(guest_id)
    await services.database.write(friends.add_by_link, guest_id, code, services.config.max_friends)


@router.get("/games/{game_id}/notes")
async def read_notes(game_id: Id, services: TheServices, guest_id: PacedGuest) -> Notes:
    found = await services.database.read(notes.read, game_id, guest_id)
    return Notes(notes=tuple(message_from(Note, each) for each in found))


@router.post("/games/{game_id}/notes", status_code=204)
async def write_note(
    game_id: Id, request: Request, services: TheServices, guest_id: PacedGuest
) -> None:
    sent, most = await read_request(request, services, NewNote), services.config.max_notes_a_game
    text = sent.phrase or notes.clean(sent.text)
    services.limits.phrases.spend(guest_id)
    await services.database.write(
        notes.write, game_id, guest_id, text, is_phrase=bool(sent.phrase), most=most
    )


@router.post("/notes/{note_id}/report", status_code=204)
async def report_note(note_id: Id, services: TheServices, guest_id: PacedGuest) -> None:
    await services.database.write(notes.report, note_id, guest_id)

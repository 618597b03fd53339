"""A club, its link and its members."""

from fastapi import APIRouter, Request

from cribbage.protocol.clubs import Club
from cribbage.protocol.online import Link
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.clubs import Joining, MemberChange, Named, NewClub
from cribbage.server.clubs.visit import ClubVisit, Visit
from cribbage.server.http.dependencies import PacedGuest, TheServices, read_request
from cribbage.server.http.guards import own_origin
from cribbage.server.links import link_to
from cribbage.store.clubs import club as stored
from cribbage.store.clubs import clubs, members
from cribbage.store.db.transaction import Transaction

router = APIRouter()


@router.post("/clubs")
async def start_club(request: Request, services: TheServices, guest_id: PacedGuest) -> Club:
    sent = await read_request(request, services, NewClub)
    services.limits.challenges.spend(guest_id)
    club_id = await services.database.write(clubs.start, guest_id, sent.name, sent.own_name)
    return await Visit(club_id, request, services, guest_id).view()


@router.get("/clubs/{key}")
async def get_club(visit: ClubVisit) -> Club:
    return await visit.view()


@router.patch("/clubs/{key}")
async def rename_club(visit: ClubVisit) -> Club:
    await visit.as_organiser(clubs.rename, (await visit.body(Named)).name)
    return await visit.view()


@router.delete("/clubs/{key}", status_code=204)
async def delete_club(visit: ClubVisit) -> None:
    await visit.as_organiser(clubs.remove)


@router.get("/clubs/{key}/link")
async def get_link(visit: ClubVisit) -> Link:
    code = await visit.read(lambda _, club: club.code)
    return link_to(f"/club/{code}", own_origin(visit.request.scope), visit.services.config)


@router.post("/clubs/{key}/link")
async def replace_link(visit: ClubVisit) -> Link:
    await visit.as_organiser(clubs.replace_link)
    return await get_link(visit)


@router.put("/clubs/{key}/membership")
async def join(visit: ClubVisit) -> Club:
    sent, guest_id = await visit.body(Joining), visit.guest_id
    visit.services.limits.challenges.spend(guest_id)
    await visit.write(
        lambda tx, c: clubs.join(tx, c, guest_id, sent.name, is_listed=sent.is_listed)
    )
    return await visit.view()


@router.delete("/clubs/{key}/membership", status_code=204)
async def leave(visit: ClubVisit) -> None:
    def remove(tx: Transaction, club: stored.Club) -> None:
        members.remove(tx, club, club.own_member(visit.guest_id).id)

    await visit.write(remove)


@router.post("/clubs/{key}/members")
async def add_member(visit: ClubVisit) -> Club:
    await visit.as_organiser(members.add, (await visit.body(Named)).name)
    return await visit.view()


@router.patch("/clubs/{key}/members/{member}", status_code=204)
async def change_member(member: Id, visit: ClubVisit) -> None:
    sent = await visit.body(MemberChange)
    await visit.as_organiser(members.edit, member, sent.name, sent.is_organiser, sent.has_phone)


@router.delete("/clubs/{key}/members/{member}", status_code=204)
async def remove_member(member: Id, visit: ClubVisit) -> None:
    await visit.as_organiser(members.remove, member)

"""Running a night, and playing in one."""

from fastapi import APIRouter

from cribbage.protocol import clubs as sent
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.clubs import BoardScore, CheckIn, NewNight, NewRuling, NightOptions
from cribbage.server.clubs import views
from cribbage.server.clubs.visit import ClubVisit
from cribbage.server.http.dependencies import Number
from cribbage.store.clubs import night_rows, nights, rulings, seating
from cribbage.store.clubs.club import Club
from cribbage.store.db.transaction import Transaction

router = APIRouter(prefix="/clubs/{key}/nights")


@router.post("")
async def open_night(visit: ClubVisit) -> sent.Club:
    body = await visit.body(NewNight)
    await visit.as_organiser(nights.open_one, body.title, body.options)
    return await visit.view()


@router.get("/{night}")
async def get_results(night: Id, visit: ClubVisit) -> sent.NightResults:
    def read(tx: Transaction, club: Club) -> sent.NightResults:
        return views.results(club, night_rows.read(tx, club, night), rulings.listed(tx, night))

    found = await visit.read(read)
    visit.services.limits.charge_for_club_games(visit.guest_id, len(found.games))
    return found


@router.put("/{night}")
async def set_options(night: Id, visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(nights.set_options, night, (await visit.body(NightOptions)).options)
    return await visit.view()


@router.delete("/{night}")
async def delete_night(night: Id, visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(nights.remove, night)
    return await visit.view()


@router.post("/{night}/start")
async def start(night: Id, visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(nights.start, night)
    return await visit.view()


@router.post("/{night}/knockout")
async def start_knockout(night: Id, visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(nights.start_knockout, night)
    return await visit.view()


@router.post("/{night}/end")
async def end(night: Id, visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(nights.end, night)
    return await visit.view()


@router.put("/{night}/players/{member}")
async def check_in(night: Id, member: Id, visit: ClubVisit) -> sent.Club:
    body = await visit.body(CheckIn)

    def write(tx: Transaction, club: Club) -> None:
        if club.own_member(visit.guest_id).id != member:
            club.organiser(visit.guest_id)
        nights.set_where(tx, club, night, member, body.where)

    await visit.write(write)
    return await visit.view()


@router.post("/{night}/games/{number}/ready")
async def sit_down(night: Id, number: Number, visit: ClubVisit) -> sent.Club:
    def write(tx: Transaction, club: Club) -> None:
        seating.sit_down(tx, club, night, number, club.own_member(visit.guest_id).id)

    visit.services.tables.require_room()
    await visit.write(write)
    return await visit.view()


@router.put("/{night}/games/{number}/score")
async def enter_score(night: Id, number: Number, visit: ClubVisit) -> sent.Club:
    body = await visit.body(BoardScore)

    def write(tx: Transaction, club: Club) -> None:
        member = club.own_member(visit.guest_id).id
        nights.enter_score(tx, club, night, number, member, body.winner, body.loser_score)

    await visit.write(write)
    return await visit.view()


@router.post("/{night}/games/{number}/dispute")
async def dispute(night: Id, number: Number, visit: ClubVisit) -> sent.Club:
    def write(tx: Transaction, club: Club) -> None:
        nights.dispute(tx, club, night, number, club.own_member(visit.guest_id).id)

    await visit.write(write)
    return await visit.view()


@router.post("/{night}/games/{number}/ruling")
async def rule(night: Id, number: Number, visit: ClubVisit) -> sent.Club:
    body = await visit.body(NewRuling)

    def write(tx: Transaction, club: Club) -> None:
        by, outcome = club.organiser(visit.guest_id).id, (body.winner or 0, body.loser_score or 0)
        rulings.make(tx, club, night, number, by, body.ruling, *outcome)

    await visit.write(write)
    return await visit.view()

"""A club's season, and its results as a file."""

import asyncio
from collections.abc import Sequence

from fastapi import APIRouter, Response

from cribbage.protocol import clubs as sent
from cribbage.protocol.base import message_from
from cribbage.protocol.requests.base import Id
from cribbage.protocol.requests.clubs import NewSeason
from cribbage.server.clubs import views
from cribbage.server.clubs.visit import ClubVisit, Visit
from cribbage.server.http.dependencies import Number, read_body
from cribbage.server.http.responses import attachment
from cribbage.store.clubs import night_rows, results_file, seasons
from cribbage.store.clubs.club import Club
from cribbage.store.clubs.night_rows import StoredNight
from cribbage.store.db.transaction import Transaction

router = APIRouter(prefix="/clubs/{key}")

_UNTITLED = "Imported night"


@router.get("/season")
async def get_season(visit: ClubVisit, number: Number | None = None) -> sent.Season:
    return await asyncio.to_thread(views.season, *await _season(visit, number))


@router.post("/season")
async def start_season(visit: ClubVisit) -> sent.Club:
    await visit.as_organiser(seasons.start_next, (await visit.body(NewSeason)).after)
    return await visit.view()


@router.get("/season/results")
async def export_season(visit: ClubVisit, number: Number | None = None) -> Response:
    club, number, nights = await _season(visit, number)
    return await _file(f"season-{number}", club, nights)


@router.get("/nights/{night}/results")
async def export_night(night: Id, visit: ClubVisit) -> Response:
    club, stored = await visit.read(lambda tx, club: (club, night_rows.read(tx, club, night)))
    return await _file(f"night-{night}", club, [stored])


@router.post("/season/results")
async def import_results(visit: ClubVisit) -> sent.ImportedResults:
    await visit.read(lambda _, club: club.organiser(visit.guest_id))
    visit.services.limits.histories.spend(visit.guest_id)
    data = await read_body(visit.request, visit.services, results_file.MOST_BYTES)
    rows = await asyncio.to_thread(lambda: results_file.with_clean_titles(results_file.read(data)))
    done = await visit.as_organiser(seasons.bring_in, rows, _UNTITLED)
    return message_from(sent.ImportedResults, done)


async def _season(visit: Visit, number: int | None) -> tuple[Club, int, list[StoredNight]]:
    def read(tx: Transaction, club: Club) -> tuple[Club, int, list[StoredNight]]:
        return club, number or club.season, seasons.nights_in(tx, club, number or club.season)

    found = await visit.read(read)
    games = sum(len(each.night.games) for each in found[2])
    visit.services.limits.charge_for_club_games(visit.guest_id, games)
    return found


async def _file(name: str, club: Club, nights: Sequence[StoredNight]) -> Response:
    names = {member.id: member.name for member in club.members.values()}
    data = await asyncio.to_thread(results_file.write, [(n.title, n.night) for n in nights], names)
    return Response(data, 200, attachment(f"cribbage-{name}.csv"), "text/csv; charset=utf-8")

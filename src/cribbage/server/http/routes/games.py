"""A guest's own games: the list of them, each one's scores and record, and erasing them."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from cribbage.protocol.base import message_from
from cribbage.protocol.history import Erased, PastGames
from cribbage.protocol.requests.base import Id
from cribbage.protocol.view import ScoreSheet, score_sheet
from cribbage.server.analysis import grading
from cribbage.server.http.dependencies import GuestId, OnlyListed, Page, TheServices
from cribbage.server.http.responses import attachment
from cribbage.server.records import jobs
from cribbage.store.games import erase, games, history

router = APIRouter()


@router.get("/games")
async def list_games(
    services: TheServices, guest_id: GuestId, only: OnlyListed, page: Page = 0
) -> PastGames:
    past = await services.database.read(history.past_games, guest_id, page, only)
    if any(game.choices is None and not game.in_play for game in past.games):
        grading.start(services, guest_id)
    return message_from(PastGames, past)


@router.get("/games/{game_id}/scores")
async def get_scores(game_id: Id, services: TheServices, guest_id: GuestId) -> ScoreSheet:
    session = services.connections.sessions.get(guest_id)
    if session and (table := session.tables.get(game_id)):
        await table.catch_up()
        return score_sheet(table.state.game, session.seat_at(table))
    found = await services.database.read(games.find_own, game_id, guest_id)
    return await services.children.records.run(jobs.scores, found, guest_id)


@router.get("/games/{game_id}/record")
async def get_record(game_id: Id, services: TheServices, guest_id: GuestId) -> Response:
    found = await services.database.read(games.find_own, game_id, guest_id)
    record = await services.children.records.run(jobs.record, found)
    return JSONResponse(record, headers=attachment(f"cribbage-{game_id}.json"))


@router.delete("/history")
async def erase_history(services: TheServices, guest_id: GuestId) -> Erased:
    services.limits.histories.spend(guest_id)
    await services.database.write(erase.begin, guest_id)
    if session := services.connections.sessions.get(guest_id):
        # No table may be left holding a game that is about to go.
        await services.connections.refresh(session)
    had_games = False
    while await services.database.write(erase.erase_some, guest_id):
        had_games = True
    if had_games:
        await services.database.read(erase.forget_erased)
    return Erased(in_play=tuple(await services.database.read(erase.kept_games, guest_id)))

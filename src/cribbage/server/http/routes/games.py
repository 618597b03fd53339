"""A guest's own games: the list of them, each one's scores and record, and erasing them."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from cribbage.protocol.base import message_from
from cribbage.protocol.history import Erased, PastGames
from cribbage.protocol.requests.base import Id
from cribbage.protocol.view import ScoreSheet, score_sheet
from cribbage.rules.record import write_record
from cribbage.server.analysis import grading
from cribbage.server.errors import RequestError
from cribbage.server.http.dependencies import GuestId, OnlyListed, Page, TheServices
from cribbage.server.http.responses import attachment
from cribbage.store.games import erase, games, history
from cribbage.store.players import guests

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
    stored, game = await services.database.read(games.load, game_id, guest_id)
    return score_sheet(game, stored.seat_of(guest_id))


@router.get("/games/{game_id}/record")
async def get_record(game_id: Id, services: TheServices, guest_id: GuestId) -> Response:
    stored, game = await services.database.read(games.load, game_id, guest_id)
    if not game.result:
        raise RequestError("forbidden", "A game's record is given out only once it is over.")
    download = attachment(f"cribbage-{game_id}.json")
    return JSONResponse(write_record(game, stored.names, stored.setup.match), headers=download)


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
    guest = await services.database.read(guests.find, guest_id)
    return Erased(in_play=tuple(filter(None, (guest.quincy_game, guest.match_game))))

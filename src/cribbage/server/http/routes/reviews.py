"""The review of a finished game, or of an imported one."""

from fastapi import APIRouter, Response

from cribbage.protocol.requests.base import Id
from cribbage.server.analysis import reviews
from cribbage.server.analysis.jobs.reviews import of_imported, of_played
from cribbage.server.http.dependencies import GuestId, TheServices, Version
from cribbage.store.games import imports
from cribbage.store.players import guests
from cribbage.store.slow import listing

router = APIRouter()


@router.get("/games/{game_id}/review")
async def review_game(
    game_id: Id, services: TheServices, guest_id: GuestId, version: Version
) -> Response:
    async with services.analysis.questions.taken_by(guest_id):
        game = await services.database.read(reviews.finished_game, game_id, guest_id)
        text = await services.analysis.think(guest_id, of_played, game, guest_id, version)
    return Response(text, media_type="application/json")


@router.get("/imports/{import_id}/review")
async def review_import(
    import_id: Id, services: TheServices, guest_id: GuestId, version: Version
) -> Response:
    async with services.analysis.questions.taken_by(guest_id):
        # Any position can be written down as a record.
        await reviews.require_no_match(services, guest_id)
        data = await services.database.read(imports.record, guest_id, import_id)
        warnings = await services.database.read(imports.warnings, guest_id, import_id)
        name = (await services.database.read(guests.find, guest_id)).name
        hands = await services.database.read(listing.hands_held, guest_id)
        text = await services.analysis.think(
            guest_id, of_imported, data, warnings, name, version, hands
        )
    return Response(text, media_type="application/json")

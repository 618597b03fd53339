"""The review of a finished game, or of an imported one."""

from fastapi import APIRouter, Response

from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.errors import sentence
from cribbage.protocol.requests.base import Id
from cribbage.protocol.review import Review, Reviewed
from cribbage.rules.record import Record, proof_warning, read_record, record_from
from cribbage.rules.seats import Seat
from cribbage.rules.variants import USUAL
from cribbage.server.analysis import reviews
from cribbage.server.errors import RequestError
from cribbage.server.http.dependencies import GuestId, TheServices, Version
from cribbage.server.services import Services
from cribbage.store.games import imports
from cribbage.store.players import guests
from cribbage.store.players.names import name_key

router = APIRouter()


@router.get("/games/{game_id}/review")
async def review_game(
    game_id: Id, services: TheServices, guest_id: GuestId, version: Version
) -> Response:
    async with services.analysis.questions.taken_by(guest_id):
        worker = services.analysis.foreground
        stored, _, written = await reviews.finished_game(services, worker, game_id, guest_id)
        record = await worker.do(lambda: record_from(written))
        return await _reviewed(services, version, record, stored.seat_of(guest_id))


@router.get("/imports/{import_id}/review")
async def review_import(
    import_id: Id, services: TheServices, guest_id: GuestId, version: Version
) -> Response:
    async with services.analysis.questions.taken_by(guest_id):
        # Any position can be written down as a record.
        await reviews.require_no_match(services, guest_id)
        data = await services.database.read(imports.record, guest_id, import_id)
        record = await services.analysis.foreground.do(lambda: read_record(data))
        warnings = await services.database.read(imports.warnings, guest_id, import_id)
        # A game imported by an earlier release has no warnings stored.
        if doubt := await services.analysis.foreground.do(lambda: proof_warning(record)):
            warnings = [doubt, *(warning for warning in warnings if warning != doubt)]
        own = name_key((await services.database.read(guests.find, guest_id)).name)
        named = [seat for seat, name in enumerate(record.players) if name_key(name) == own]
        seat = named[0] if named else 0
        return await _reviewed(services, version, record, seat, tuple(map(sentence, warnings)))


async def _reviewed(
    services: Services, version: int, record: Record, seat: Seat, warnings: tuple[str, ...] = ()
) -> Response:
    if version == 1 and record.rules.variant != USUAL:
        raise RequestError(
            "forbidden", f"Version 1 cannot review {record.rules.variant}: use version 2."
        )
    worker = services.analysis.foreground
    review = await reviews.review(worker, record)
    text = await worker.do(
        lambda: to_json(Reviewed(seat=seat, review=message_from(Review, review), warnings=warnings))
    )
    return Response(text, media_type="application/json")

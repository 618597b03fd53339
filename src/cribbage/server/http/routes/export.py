"""All of a guest's games in one file."""

import logging
from collections.abc import AsyncIterator

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from cribbage.rules.record import as_line
from cribbage.server.analysis import reviews
from cribbage.server.http.dependencies import GuestId, TheServices
from cribbage.server.http.responses import attachment
from cribbage.server.services import Services
from cribbage.store.errors import Refused
from cribbage.store.games import history, imports

log = logging.getLogger("cribbage")

router = APIRouter()


@router.get("/export")
async def export_all(services: TheServices, guest_id: GuestId) -> Response:
    services.limits.histories.spend(guest_id)
    download = attachment("cribbage-games.jsonl")
    return StreamingResponse(_records(services, guest_id), 200, download, "application/jsonl")


async def _records(services: Services, guest_id: str) -> AsyncIterator[bytes]:
    ended = [(0.0, "")]
    while ended := await services.database.read(history.finished_after, guest_id, ended[-1]):
        for _, game_id in ended:
            try:
                *_, record = await reviews.finished_game(
                    services, services.analysis.background, game_id, guest_id
                )
            except Refused as error:
                log.warning("Game %s is left out of an export: %s", game_id, error)
            else:
                yield as_line(record)
    kept = [("", b"")]
    while kept := await services.database.read(imports.records_after, guest_id, kept[-1][0]):
        yield b"".join(line for _, line in kept)

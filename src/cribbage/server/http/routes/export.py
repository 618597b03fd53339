"""All of a guest's games in one file."""

from collections.abc import AsyncIterator

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from cribbage.protocol.records import ExportDone, ExportLine, ExportPart
from cribbage.server.http.dependencies import GuestId, TheServices
from cribbage.server.http.responses import attachment
from cribbage.server.http.streams import json_lines
from cribbage.server.records import exporting

router = APIRouter()


@router.get("/export")
async def export_all(services: TheServices, guest_id: GuestId) -> Response:
    services.limits.histories.spend(guest_id)
    file = (b"".join(filter(None, some)) async for some in exporting.batches(services, guest_id))
    return StreamingResponse(file, 200, attachment("cribbage-games.jsonl"), "application/jsonl")


@router.get("/export/stream")
async def export_with_progress(services: TheServices, guest_id: GuestId) -> Response:
    services.limits.histories.spend(guest_id)
    total = await services.database.read(exporting.count, guest_id)

    async def messages() -> AsyncIterator[ExportLine]:
        seen = games = 0
        async for some in exporting.batches(services, guest_id):
            lines = list(filter(None, some))
            seen, games = seen + len(some), games + len(lines)
            # A game may have ended since they were counted.
            share = seen / max(total, seen)
            yield ExportPart(text=b"".join(lines).decode(), games=games, share=share)
        yield ExportDone(games=games, damaged=seen - games)

    return json_lines(messages())

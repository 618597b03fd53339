"""Games that a guest brings in from a file."""

import asyncio
import time
import traceback
from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Request, Response

from cribbage.protocol.base import message_from, to_json
from cribbage.protocol.history import ImportedGames
from cribbage.protocol.records import ImportDone, Imported, ImportLine
from cribbage.protocol.requests.base import Id
from cribbage.server.http.dependencies import GuestId, OnlyListed, Page, TheServices, read_body
from cribbage.server.http.responses import attachment
from cribbage.server.http.streams import LateJson, json_lines
from cribbage.server.records.importing import Import
from cribbage.store.games import imports

router = APIRouter()

_PROGRESS_EVERY_SECONDS = 0.25


class _Started(NamedTuple):
    job: Import
    task: asyncio.Task[Imported]
    queued_seconds: float


async def _start(
    request: Request, services: TheServices, guest_id: GuestId
) -> AsyncIterator[_Started]:
    """The import runs until its answer has been sent, or given up."""
    asked = time.monotonic()
    async with services.analysis.imports.taken_by(guest_id):
        queued_seconds = time.monotonic() - asked
        job = Import(services, guest_id)
        most = services.config.max_import_bytes
        task = asyncio.create_task(job.run(await read_body(request, services, most)))
        try:
            yield _Started(job, task, queued_seconds)
        finally:
            task.cancel()
            # The error and the task hold each other, and would keep the file in memory.
            if task.done() and not task.cancelled() and (error := task.exception()):
                traceback.clear_frames(error.__traceback__)


Started = Annotated[_Started, Depends(_start)]


@router.get("/imports")
async def list_imports(
    services: TheServices, guest_id: GuestId, only: OnlyListed, page: Page = 0
) -> ImportedGames:
    return message_from(
        ImportedGames, await services.database.read(imports.listing, guest_id, page, only)
    )


@router.post("/imports")
async def import_games(services: TheServices, started: Started) -> Response:
    # The status is held back for as long as a proxy will wait, so that it can tell of a bad file.
    patience = services.config.max_silent_seconds - started.queued_seconds
    await asyncio.wait([started.task], timeout=patience)
    if not started.task.done():
        return LateJson(started.task)
    return Response(to_json(started.task.result()), media_type="application/json")


@router.post("/imports/stream")
async def import_with_progress(started: Started) -> Response:
    async def messages() -> AsyncIterator[ImportLine]:
        while not started.task.done():
            yield started.job.progress
            await asyncio.wait([started.task], timeout=_PROGRESS_EVERY_SECONDS)
        if started.task.exception():
            yield started.job.progress
        yield ImportDone(imported=started.task.result())

    return json_lines(messages())


@router.get("/imports/{import_id}/record")
async def export_import(import_id: Id, services: TheServices, guest_id: GuestId) -> Response:
    record = await services.database.read(imports.record, guest_id, import_id)
    download = attachment(f"cribbage-{import_id}.json")
    return Response(record, 200, download, "application/json")


@router.delete("/imports/{import_id}", status_code=204)
async def remove_import(import_id: Id, services: TheServices, guest_id: GuestId) -> None:
    await services.database.write(imports.remove, guest_id, import_id)

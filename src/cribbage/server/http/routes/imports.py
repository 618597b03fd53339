"""Games that a guest brings in from a file."""

from fastapi import APIRouter, Request, Response

from cribbage.protocol.base import message_from
from cribbage.protocol.history import Imported, ImportedGames
from cribbage.protocol.requests.base import Id
from cribbage.rules.errors import BadRecord
from cribbage.rules.record import games_in
from cribbage.server.http.dependencies import (
    GuestId,
    Page,
    TheServices,
    read_body,
)
from cribbage.server.http.responses import attachment
from cribbage.server.services import Services
from cribbage.store.games import imports

router = APIRouter()

_IMPORTS_A_WRITE = 200


@router.get("/imports")
async def list_imports(services: TheServices, guest_id: GuestId, page: Page = 0) -> ImportedGames:
    return message_from(
        ImportedGames, await services.database.read(imports.listing, guest_id, page)
    )


@router.post("/imports")
async def import_games(request: Request, services: TheServices, guest_id: GuestId) -> Imported:
    async with services.analysis.imports.taken_by(guest_id):
        data = await read_body(request, services, services.config.max_import_bytes)
        most = services.config.max_imported_games
        found = await _checked(services, data)
        held = await services.database.read(imports.held, guest_id)
        new = [game for game in found.values() if game.id not in held]
        if new:
            imports.require_room(len(held) + len(new), most)
        for start in range(0, len(new), _IMPORTS_A_WRITE):
            await services.database.write(
                imports.add, guest_id, new[start : start + _IMPORTS_A_WRITE], most
            )
    return Imported(games=len(found), new=len(new), first=next(iter(found)))


async def _checked(services: Services, data: bytes) -> dict[str, imports.Checked]:
    """Every game in the file. All are checked before any is stored."""
    entries = await services.analysis.background.do(lambda: games_in(data))

    def check_next() -> imports.Checked | None:
        for entry in entries:
            try:
                return imports.check(entry)
            except BadRecord as error:
                raise BadRecord(entry.at(error)) from None
        return None

    found, read = {}, 0
    while game := await services.analysis.background.do(check_next):
        found[game.id] = game
        imports.require_room(read := read + 1, services.config.max_imported_games)
    return found


@router.get("/imports/{import_id}/record")
async def export_import(import_id: Id, services: TheServices, guest_id: GuestId) -> Response:
    record = await services.database.read(imports.record, guest_id, import_id)
    download = attachment(f"cribbage-{import_id}.json")
    return Response(record, 200, download, "application/json")


@router.delete("/imports/{import_id}", status_code=204)
async def remove_import(import_id: Id, services: TheServices, guest_id: GuestId) -> None:
    await services.database.write(imports.remove, guest_id, import_id)

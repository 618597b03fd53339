"""The HTTP routes for a guest's own data: export, import, erasing, and moving to another device."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from cribbage.rules.actions import Abandon
from cribbage.rules.errors import BadRecord, IllegalAction
from cribbage.rules.record.bundle import MOST_BUNDLE_BYTES, as_line, unbundle
from cribbage.server import reviewing, telling
from cribbage.server.callers import GuestId, TheHall, read_body
from cribbage.server.guards import address_of
from cribbage.server.hall import Hall
from cribbage.server.protocol.base import API, Id
from cribbage.server.protocol.guest import Guest
from cribbage.server.protocol.learning import Erased, Imported, Move, MoveCode
from cribbage.store import guests, history, imports, matches, moving
from cribbage.store.errors import Refused

log = logging.getLogger("cribbage")

router = APIRouter(prefix=API)

_UPLOAD_SECONDS = 120
_IMPORTS_A_WRITE = 200


@router.get("/export")
async def export_all(hall: TheHall, guest_id: GuestId) -> Response:
    hall.limits.histories.spend(guest_id)
    download = {"Content-Disposition": 'attachment; filename="cribbage-games.jsonl"'}
    return StreamingResponse(_records(hall, guest_id), 200, download, "application/jsonl")


async def _records(hall: Hall, guest_id: str) -> AsyncIterator[bytes]:
    ended = [(0.0, "")]
    while ended := await hall.database.read(history.finished_after, guest_id, ended[-1]):
        for _, game_id in ended:
            try:
                *_, record = await reviewing.finished_game(hall, hall.study.back, game_id, guest_id)
            except Refused as error:
                log.warning("Game %s is left out of an export: %s", game_id, error)
            else:
                yield as_line(record)
    kept = [("", b"")]
    while kept := await hall.database.read(imports.records_after, guest_id, kept[-1][0]):
        yield b"".join(line for _, line in kept)


@router.post("/imports")
async def import_games(request: Request, hall: TheHall, guest_id: GuestId) -> Imported:
    with hall.study.importing.taken_by(guest_id):
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                data = await read_body(request, MOST_BUNDLE_BYTES)
        except TimeoutError:
            raise Refused("malformed", "The file took too long to arrive.") from None
        found = await _checked(hall, data)
        held = await hall.database.read(imports.held, guest_id)
        new = [game for game in found.values() if game.id not in held]
        if new:
            imports.require_room(len(held) + len(new))
        for start in range(0, len(new), _IMPORTS_A_WRITE):
            await hall.database.write(imports.add, guest_id, new[start : start + _IMPORTS_A_WRITE])
    return Imported(games=len(found), new=len(new), first=next(iter(found)))


async def _checked(hall: Hall, data: bytes) -> dict[str, imports.Checked]:
    """Every game in the file. All are checked before any is stored."""
    records = unbundle(data)

    def check_next() -> imports.Checked | None:
        for place, record in records:
            try:
                return imports.check(record)
            except BadRecord as error:
                raise BadRecord(f"{place}{error}") from None
        return None

    found, read = {}, 0
    while game := await hall.study.back.do(check_next):
        found[game.id] = game
        imports.require_room(read := read + 1)
    return found


@router.get("/imports/{import_id}/record")
async def export_import(import_id: Id, hall: TheHall, guest_id: GuestId) -> Response:
    record = await hall.database.read(imports.record, guest_id, import_id)
    download = {"Content-Disposition": f'attachment; filename="cribbage-{import_id}.json"'}
    return Response(record, 200, download, "application/json")


@router.delete("/imports/{import_id}", status_code=204)
async def remove_import(import_id: Id, hall: TheHall, guest_id: GuestId) -> None:
    await hall.database.write(imports.remove, guest_id, import_id)


@router.delete("/history")
async def erase_history(hall: TheHall, guest_id: GuestId) -> Erased:
    hall.limits.histories.spend(guest_id)
    await hall.database.write(history.get_up, guest_id)
    if visit := hall.visits.get(guest_id):
        # No table may be left holding a game that is about to go.
        await hall.refresh(visit)
    had_games = False
    while await hall.database.write(history.erase_some, guest_id):
        had_games = True
    if had_games:
        await hall.database.read(history.forget_erased)
    guest = await hall.database.read(guests.find, guest_id)
    return Erased(in_play=tuple(filter(None, (guest.quincy_game, guest.match_game))))


@router.post("/move-code")
async def make_move_code(hall: TheHall, guest_id: GuestId) -> MoveCode:
    hall.limits.histories.spend(guest_id)
    code = await hall.database.write(moving.make_code, guest_id)
    return MoveCode(code=code, seconds=moving.CODE_SECONDS)


@router.post("/move")
async def use_move_code(request: Request, hall: TheHall, guest_id: GuestId) -> Guest:
    move = Move.model_validate_json(await read_body(request, hall.config.max_message_bytes))
    hall.limits.codes.spend(address_of(request.scope))
    hall.limits.all_codes.spend("")
    into = await hall.database.write(moving.take_code, guest_id, move.code)
    await _abandon_game(hall, guest_id)
    while await hall.database.write(moving.merge_some, guest_id, into):
        pass
    return telling.guest(await hall.database.read(guests.find, into))


async def _abandon_game(hall: Hall, guest_id: str) -> None:
    """A guest has one game against Quincy at a time, so this device's goes into the history."""
    game_id = (await hall.database.read(guests.find, guest_id)).quincy_game
    if game_id is None:
        return
    try:
        async with hall.tables.holding(game_id) as table:
            with suppress(IllegalAction):
                await table.act(0, Abandon(), None)
    except Refused:
        await hall.database.write(matches.set_aside, game_id, guest_id)

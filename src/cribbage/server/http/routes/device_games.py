"""Taking in a game that was played on a device."""

import time

from fastapi import APIRouter, Request

from cribbage.protocol.history import Received
from cribbage.server.http.dependencies import GuestId, TheServices, read_body
from cribbage.server.records.from_device import checked
from cribbage.store.games import device_games

router = APIRouter()


@router.post("/device-games")
async def receive_game(request: Request, services: TheServices, guest_id: GuestId) -> Received:
    arrived = time.time()
    services.limits.device_games.spend(guest_id)
    body = await read_body(request, services, services.config.max_device_game_bytes)
    sent, game = await services.children.records.run(checked, body, arrived)
    return Received(kept=await services.database.write(device_games.add, guest_id, sent, game))

"""Watching a game, by its link's code or a friend's id."""

from fastapi import APIRouter

from cribbage.protocol.requests.base import Id
from cribbage.protocol.slow import Watched
from cribbage.protocol.view import ScoreSheet
from cribbage.server.http.dependencies import Number, PacedGuest, TheServices
from cribbage.server.slow import watching

router = APIRouter()


@router.get("/watch/{key}")
async def watch(
    key: Id, services: TheServices, guest_id: PacedGuest, game: Id | None = None, after: Number = 0
) -> Watched:
    watched = await services.database.read(watching.since, guest_id, key, game, after)
    services.limits.charge_for_updates(guest_id, len(watched.updates))
    return watched


@router.get("/watch/{key}/scores")
async def get_scores(key: Id, game: Id, services: TheServices, guest_id: PacedGuest) -> ScoreSheet:
    return await services.database.read(watching.scores, guest_id, key, game)

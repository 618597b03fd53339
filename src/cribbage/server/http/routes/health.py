"""Whether this server can take a player."""

from fastapi import APIRouter, Request, Response

from cribbage.server.services import Services
from cribbage.store.db.errors import OutOfReach

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    services: Services = request.app.state.services
    if services.connections.is_closing or not services.database.reachable:
        raise OutOfReach
    return Response("ok\n", media_type="text/plain")

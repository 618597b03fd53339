"""Whether this server can take a player."""

from fastapi import APIRouter, Request, Response

from cribbage.server.errors import RequestError
from cribbage.server.services import Services
from cribbage.store.db.errors import OutOfReach

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    services: Services = request.app.state.services
    if services.connections.is_closing:
        raise RequestError("wait", "The server is stopping.")
    if not services.database.is_healthy:
        raise OutOfReach
    if services.children.quincy.has_failed:
        raise RequestError("wait", "The engine could not be loaded. The server's log says why.")
    return Response("ok\n", media_type="text/plain")

"""Which Android apps may show this site as their own."""

from fastapi import APIRouter, Request, Response

from cribbage.server.errors import RequestError
from cribbage.server.services import Services

router = APIRouter()


@router.api_route("/.well-known/assetlinks.json", methods=["GET", "HEAD"])
async def asset_links(request: Request) -> Response:
    services: Services = request.app.state.services
    if (statements := services.config.asset_links) is None:
        raise RequestError("not_found", "There is nothing at this address.")
    return Response(statements, media_type="application/json")

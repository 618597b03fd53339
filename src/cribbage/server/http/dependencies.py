"""What HTTP routes ask for: the server's parts, the calling guest, and a body of bounded size."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Query, Request, Response
from pydantic import Field
from starlette.requests import ClientDisconnect

from cribbage.protocol.requests import base
from cribbage.rules.variants import USUAL, Variant
from cribbage.server.errors import RequestError
from cribbage.server.http.guards import address_of
from cribbage.server.services import Services
from cribbage.store.players import guests

R = TypeVar("R", bound=base.Request)
T = TypeVar("T")

Page = Annotated[int, Query(ge=0, le=1_000_000)]
Number = Annotated[int, Field(ge=0, le=1_000_000)]
Typed = Annotated[str, Query(max_length=200)]

# The longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    services.limits.requests.spend(address_of(request.scope))
    return services


TheServices = Annotated[Services, Depends(_services)]


async def _guest(request: Request, services: TheServices) -> str:
    guest_id = await services.database.read(
        guests.identify, request.cookies.get(services.cookie_name, "")
    )
    if guest_id is None:
        raise RequestError(
            "forbidden", "This browser is not a guest here yet. Please reload the page."
        )
    return guest_id


GuestId = Annotated[str, Depends(_guest)]


async def _paced(services: TheServices, guest_id: GuestId) -> str:
    services.limits.guest_requests.spend(guest_id)
    return guest_id


PacedGuest = Annotated[str, Depends(_paced)]
"""For a route with no tighter limit of its own."""


async def _device(request: Request, services: TheServices, _: PacedGuest) -> str:
    return guests.hashed(request.cookies[services.cookie_name])


TheDevice = Annotated[str, Depends(_device)]


async def _version(request: Request) -> int:
    version: int = request.path_params["version"]
    return version


Version = Annotated[int, Depends(_version)]
"""Of the protocol. Version 1 is told only of the usual game."""


async def _listed(version: Version) -> Variant | None:
    return USUAL if version == 1 else None


OnlyListed = Annotated[Variant | None, Depends(_listed)]
"""The one game that a list may hold, or None if it may hold any."""


def give_cookie(response: Response, services: Services, token: str) -> None:
    secure = (services.config.public_url or "").startswith("https:")
    response.set_cookie(
        services.cookie_name, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )


async def read_body(request: Request, services: Services, most_bytes: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(services.config.max_upload_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise RequestError(
                        "malformed", f"That is too large: the most is {most_bytes:,} bytes."
                    )
    except ClientDisconnect:
        raise RequestError("malformed", "The request was cut off.") from None
    except TimeoutError:
        raise RequestError("malformed", "That took too long to arrive.") from None
    return bytes(body)


async def while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """`work` is cancelled if the caller hangs up. For requests that have no body."""

    async def hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, listening = asyncio.create_task(work), asyncio.create_task(hung_up())
    try:
        await asyncio.wait((working, listening), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise RequestError("malformed", "The request was cut off.")
    finally:
        working.cancel()
        listening.cancel()


async def read_request(request: Request, services: Services, kind: type[R]) -> R:
    return kind.model_validate_json(
        await read_body(request, services, services.config.max_message_bytes)
    )

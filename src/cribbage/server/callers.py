"""What HTTP routes ask for: the hall, the calling guest, and a body of bounded size."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from cribbage.server.guards import address_of
from cribbage.server.hall import Hall
from cribbage.store import guests
from cribbage.store.errors import Refused

# The longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    hall.limits.requests.spend(address_of(request.scope))
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _guest(request: Request, hall: TheHall) -> str:
    guest_id = await hall.database.read(guests.identify, request.cookies.get(hall.cookie_name, ""))
    if guest_id is None:
        raise Refused("forbidden", "This browser is not a guest here yet. Please reload the page.")
    return guest_id


GuestId = Annotated[str, Depends(_guest)]


def give_cookie(response: Response, hall: Hall, token: str) -> None:
    secure = (hall.config.public_url or "").startswith("https:")
    response.set_cookie(
        hall.cookie_name, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure
    )


async def read_body(request: Request, most_bytes: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise Refused("malformed", f"That is too large: the most is {most_bytes:,} bytes.")
    except ClientDisconnect:
        raise Refused("malformed", "The request was cut off.") from None
    return bytes(body)

"""Answers that several routes give."""

from starlette.responses import Response

from cribbage.protocol.base import to_json
from cribbage.protocol.errors import ErrorCode
from cribbage.server.errors import problem

_STATUS: dict[ErrorCode, int] = {
    "malformed": 400,
    "illegal": 409,
    "not_found": 404,
    "forbidden": 403,
    "bad_name": 422,
    "unavailable": 409,
    "too_many": 429,
    "full": 503,
    "wait": 503,
    "unreadable": 410,
    "failed": 500,
}


def refusal_for(error: Exception) -> Response:
    refusal = problem(error)
    retry = {"Retry-After": "2"} if refusal.code in ("too_many", "wait", "full") else None
    return Response(to_json(refusal), _STATUS[refusal.code], retry, "application/json")


def attachment(filename: str) -> dict[str, str]:
    """The headers that make a browser save the answer."""
    return {"Content-Disposition": f'attachment; filename="{filename}"'}

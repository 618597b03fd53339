"""Turns whatever went wrong into what the player is told."""

import logging

from pydantic import ValidationError

from cribbage.rules.errors import CribbageError, IllegalAction
from cribbage.server import metrics
from cribbage.server.protocol.base import ErrorCode, Problem
from cribbage.store.errors import OutOfReach, Refused

log = logging.getLogger("cribbage")

STATUS: dict[ErrorCode, int] = {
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


def problem(error: Exception) -> Problem:
    code: ErrorCode
    match error:
        case Refused():
            code, message = error.reason, str(error)
        case CribbageError():
            code = "illegal" if isinstance(error, IllegalAction) else "malformed"
            message = f"{str(error)[:1].upper()}{str(error)[1:]}."
        case ValidationError():
            code, message = "malformed", describe(error.errors()[0])
        case OutOfReach():
            code, message = "wait", "The store cannot save just now. Nothing is lost; please wait."
        case _:
            log.error("A request failed.", exc_info=error)
            code, message = "failed", "Something went wrong here. Your game is saved."
    metrics.REFUSALS.labels(code).inc()
    return Problem(code=code, message=message)


def describe(fault: object) -> str:
    """One of pydantic's faults, cut short, as it may quote whatever was sent."""
    assert isinstance(fault, dict)
    where = ".".join(map(str, fault["loc"]))[:60]
    cause = str(fault["msg"]).removeprefix("Value error, ")[:160]
    text = f"That could not be understood: {where + ': ' if where else ''}{cause}."
    return text.encode(errors="replace").decode()

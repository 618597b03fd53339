"""Turns whatever went wrong into what the player is told."""

import logging

from pydantic import ValidationError

from cribbage.protocol.errors import ErrorCode, Problem, RequestError, code_and_sentence
from cribbage.rules.errors import CribbageError
from cribbage.server import metrics
from cribbage.store import errors as store
from cribbage.store.db.errors import OutOfReach

__all__ = ["RequestError", "describe", "problem"]

log = logging.getLogger("cribbage")

_CODES: dict[type[store.Refused], ErrorCode] = {
    store.Mistyped: "malformed",
    store.NotFound: "not_found",
    store.NotAllowed: "forbidden",
    store.BadName: "bad_name",
    store.Unavailable: "unavailable",
    store.PastLimit: "too_many",
    store.UnreadableGame: "unreadable",
}


def problem(
    error: Exception, *, id: str | None = None, request: str | None = None, game: str | None = None
) -> Problem:
    code: ErrorCode
    match error:
        case store.Refused():
            code = next(each for kind, each in _CODES.items() if isinstance(error, kind))
            message = str(error)
        case CribbageError():
            code, message = code_and_sentence(error)
        case ValidationError():
            code, message = "malformed", describe(error.errors()[0])
        case OutOfReach():
            code, message = "wait", "The store cannot save just now. Nothing is lost; please wait."
        case _:
            log.error("A request failed.", exc_info=error)
            code, message = "failed", "Something went wrong here. Your game is saved."
    metrics.REFUSALS.labels(code).inc()
    return Problem(code=code, message=message, id=id, request=request, game=game)


def describe(fault: object) -> str:
    """One of pydantic's faults, cut short, as it may quote whatever was sent."""
    assert isinstance(fault, dict)
    where = ".".join(map(str, fault["loc"]))[:60]
    cause = str(fault["msg"]).removeprefix("Value error, ")[:160]
    text = f"That could not be understood: {where + ': ' if where else ''}{cause}."
    return text.encode(errors="replace").decode()

"""How a client is told that something was refused."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import Message

ErrorCode: TypeAlias = Literal[
    "malformed",
    "illegal",
    "not_found",
    "forbidden",
    "bad_name",
    "unavailable",
    "too_many",
    "full",
    "wait",
    "unreadable",
    "failed",
]


class Problem(Message):
    """Something was refused, and nothing changed. It is also the body of every HTTP error."""

    type: Literal["error"] = "error"
    code: ErrorCode
    message: str
    """A sentence fit to show the player."""

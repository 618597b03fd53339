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
    id: str | None = None
    """The `id` of the socket message that this answers."""
    request: str | None = None
    """That message's `type`, if it could be read."""
    game: str | None = None
    """The game that it is about."""

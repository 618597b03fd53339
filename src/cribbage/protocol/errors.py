"""How a client is told that something was refused."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import Message
from cribbage.rules.errors import CribbageError, IllegalAction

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


class RequestError(CribbageError):
    """A request that is turned down, though not by the rules. Nothing changed."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[type, tuple[ErrorCode, str]]:
        return RequestError, (self.code, str(self))


def code_and_sentence(error: CribbageError) -> tuple[ErrorCode, str]:
    if isinstance(error, RequestError):
        return error.code, str(error)
    return "illegal" if isinstance(error, IllegalAction) else "malformed", sentence(str(error))


def sentence(words: str) -> str:
    """The rules word their errors and warnings for the command line, in lower case."""
    return f"{words[:1].upper()}{words[1:]}."

"""Reading a client's frame, and naming it in the error if it is refused."""

from contextlib import suppress
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import from_json

from cribbage.protocol.errors import ErrorCode, Problem
from cribbage.protocol.requests.socket import MOST_ID_LENGTH, ClientMessage
from cribbage.server.errors import RequestError, problem

_SINCE_V2 = {
    "choice",
    "terms",
    "next_game",
    "withdraw_invite",
    "arrange",
    "start_table",
    "read_invite",
    "later",
    "friend",
    "decline_invite",
    "find_game",
    "answer_found",
    "count_seekers",
    "look_at",
    "follow_club",
}
"""Fields and types of message."""


@cache
def _messages() -> TypeAdapter[ClientMessage]:
    return TypeAdapter(ClientMessage)


def parse(text: str | None, version: int, most_bytes: int) -> ClientMessage:
    if text is None:
        raise RequestError("malformed", "Send JSON in a text frame.")
    if len(text.encode()) > most_bytes:
        # `too_many` invites another try, but clients that send no id were released with it.
        code: ErrorCode = "too_many" if _names_in(text)["id"] is None else "malformed"
        raise RequestError(code, f"A message can have up to {most_bytes} bytes.")
    message = _messages().validate_json(text)
    if version == 1 and (message.type in _SINCE_V2 or message.model_fields_set & _SINCE_V2):
        raise RequestError("malformed", "That needs version 2 of the protocol.")
    return message


def refusal_of(text: str | None, error: Exception) -> Problem:
    return problem(error, **_names_in(text or ""))


def _names_in(text: str) -> dict[str, str | None]:
    """The frame may be no valid message, so as much is taken from it as can be read."""
    sent = None
    with suppress(ValueError):
        sent = from_json(text)

    def field(name: str) -> str | None:
        value = sent.get(name) if isinstance(sent, dict) else None
        return value if isinstance(value, str) and len(value) <= MOST_ID_LENGTH else None

    return {"id": field("id"), "request": field("type"), "game": field("game")}

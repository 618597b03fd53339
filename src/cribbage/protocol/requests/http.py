"""The bodies of HTTP requests."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, PlainValidator, TypeAdapter

from cribbage.protocol.guest import Settings
from cribbage.protocol.requests.base import Card, Request


@cache
def settings_adapter() -> TypeAdapter[Settings]:
    return TypeAdapter(Settings)


def _given_settings(given: Any) -> dict[str, Any] | None:
    if given is None:
        return None
    every = settings_adapter().dump_python(settings_adapter().validate_python(given), mode="json")
    for name in given.keys() - every.keys():
        raise ValueError(f"there is no setting called {name[:40]!r}")
    return {name: every[name] for name in given}


class GuestChange(Request):
    """Only what is given changes, within `settings` too."""

    name: str | None = None
    settings: Annotated[
        dict[str, Any] | None,
        PlainValidator(_given_settings, json_schema_input_type=Settings | None),
    ] = None


class Answer(Request):
    cards: Annotated[tuple[Card, ...], Field(min_length=1, max_length=2)]


class Move(Request):
    code: Annotated[str, Field(max_length=100)]

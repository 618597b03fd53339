"""Checks on decoded JSON, for records and the engine protocol. Each error names its place."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from cribbage.rules.cards import Card
from cribbage.rules.errors import BadJson, CribbageError
from cribbage.rules.parsing.cards import parse_cards

T = TypeVar("T")

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
_MOST_CARD_TEXT = 200
_LONGEST_QUOTE = 30


class Fields:
    """A JSON object, read key by key. A key whose value is null counts as left out."""

    def __init__(self, value: object) -> None:
        self._values: dict[str, object] = expect(dict, value)

    def optional(self, key: str, read: Callable[[Any], T]) -> T | None:
        value = self._values.get(key)
        return None if value is None else _read_at(key, read, value)

    def required(self, key: str, read: Callable[[Any], T]) -> T:
        if self._values.get(key) is None:
            raise BadJson(f'"{key}" is missing')
        return _read_at(key, read, self._values[key])

    def optional_object(self, key: str, read: Callable[["Fields"], T]) -> T | None:
        return self.optional(key, partial(self._read_inner, read))

    def objects(self, key: str, each: str, read: Callable[["Fields"], T]) -> tuple[T, ...]:
        """A list of objects, whose places are `each` and a number: `deal 1`."""
        return tuple(
            _read_at(f"{each} {number}", partial(self._read_inner, read), value)
            for number, value in enumerate(self.required(key, items), 1)
        )

    def _read_inner(self, read: Callable[["Fields"], T], value: object) -> T:
        return read(Fields(value))


def _read_at(place: str, read: Callable[[Any], T], value: object) -> T:
    try:
        return read(value)
    except CribbageError as error:
        raise BadJson(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """Short enough for a message."""
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def expect(kind: type[T], value: object) -> T:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind) or type(value) is not kind:
        raise BadJson(f"expected {_KINDS[kind]}, not {quoted(value)}")
    return value


def whole_number(value: object) -> int:
    return expect(int, value)


def boolean(value: object) -> bool:
    return expect(bool, value)


def items(value: object) -> list[object]:
    return expect(list, value)


def one_of(*choices: T) -> Callable[[object], T]:
    def read(value: object) -> T:
        for choice in choices:
            if choice == value:
                return choice
        raise BadJson(f"expected {' or '.join(map(json.dumps, choices))}, not {quoted(value)}")

    return read


def pair_of(read: Callable[[Any], T]) -> Callable[[object], tuple[T, T]]:
    def read_both(value: object) -> tuple[T, T]:
        both = items(value)
        if len(both) != 2:
            raise BadJson(f"expected two entries, one a seat, not {len(both)}")
        return read(both[0]), read(both[1])

    return read_both


def cards(value: object) -> tuple[Card, ...]:
    """A list of cards, or several typed in one string. All have suits."""
    if not isinstance(value, str):
        return tuple(map(card, items(value)))
    if len(value) > _MOST_CARD_TEXT:
        raise BadJson(f"{quoted(value)} is too long to be cards")
    read = parse_cards(value)
    for each in read:
        if not each.suit:
            raise BadJson(f"{each} has no suit: write rank then suit, like 5H")
    return tuple(read)


def card(value: object) -> Card:
    read = cards(value) if isinstance(value, str) else ()
    if len(read) != 1:
        raise BadJson(f'expected one card such as "5H", not {quoted(value)}')
    return read[0]

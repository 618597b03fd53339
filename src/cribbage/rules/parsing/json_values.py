"""Checks on decoded JSON, for records and the engine protocol. Each error names its place."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from cribbage.rules.cards import Card, written_card
from cribbage.rules.errors import BadJson, CribbageError
from cribbage.rules.parsing.cards import named_cards

T = TypeVar("T")

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
_MOST_CARD_TEXT = 400
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_LONGEST_QUOTE = 30
_MOST_WARNINGS = 10


class Fields:
    """A JSON object, read key by key. A key whose value is null counts as left out."""

    def __init__(self, value: object) -> None:
        self._values: dict[str, object] = expect(dict, value)
        self._known: set[str] = set()
        self._inner: list[tuple[str, Fields]] = []

    def optional(self, key: str, read: Callable[[Any], T]) -> T | None:
        self._known.add(key)
        value = self._values.get(key)
        return None if value is None else read_at(key, read, value)

    def if_readable(self, key: str, read: Callable[[Any], T]) -> T | None:
        """As `optional`, but a value that cannot be read is passed over."""
        try:
            return self.optional(key, read)
        except BadJson:
            self._known.remove(key)
            return None

    def required(self, key: str, read: Callable[[Any], T]) -> T:
        self._known.add(key)
        if self._values.get(key) is None:
            like = (other for other in self._values if other != key and _most_like(other, [key]))
            found = next(like, None) if len(self._values) < 100 else None
            hint = f", though there is {quoted(found)}" if found else ""
            raise BadJson(f'"{key}" is missing{hint}')
        return read_at(key, read, self._values[key])

    def optional_object(self, key: str, read: Callable[["Fields"], T]) -> T | None:
        return self.optional(key, partial(self._read_inner, key, read))

    def objects(self, key: str, each: str, read: Callable[["Fields"], T]) -> tuple[T, ...]:
        """A list of objects, whose places are `each` and a number: `deal 1`."""
        found = []
        for number, value in enumerate(self.required(key, items), 1):
            place = f"{each} {number}"
            found.append(read_at(place, partial(self._read_inner, place, read), value))
        return tuple(found)

    def peek(self, key: str) -> object:
        """A look that does not count as reading it."""
        return self._values.get(key)

    def allow(self, *keys: str) -> None:
        """Keys that are in order here, though there is no need to read them."""
        self._known.update(keys)

    def warnings(self, homes: Mapping[str, str] | None = None) -> tuple[str, ...]:
        """One for each key that was never read, at any depth. `homes` says where keys belong."""
        uses: dict[str, list[tuple[str, Fields]]] = {}
        for place, fields in self._all(""):
            for key in fields._values:
                if key not in fields._known:
                    uses.setdefault(key, []).append((place, fields))
        warnings = []
        for key, ((place, fields), *others) in islice(uses.items(), _MOST_WARNINGS):
            warning = f"{place}the key {quoted(key)} was passed over"
            if others:
                warning += f", here and in {len(others)} more place{'s' * (len(others) > 1)}"
            if homes and key in homes:
                warning += f": it belongs {homes[key]}"
            elif meant := _most_like(key, fields._known - fields._values.keys()):
                warning += f': it may be meant for "{meant}"'
            warnings.append(warning)
        if len(uses) > _MOST_WARNINGS:
            warnings.append(f"keys passed over besides these: {len(uses) - _MOST_WARNINGS:,}")
        return tuple(warnings)

    def _read_inner(self, place: str, read: Callable[["Fields"], T], value: object) -> T:
        inner = Fields(value)
        self._inner.append((place, inner))
        return read(inner)

    def _all(self, place: str) -> Iterator[tuple[str, "Fields"]]:
        yield place, self
        for name, inner in self._inner:
            yield from inner._all(f"{place}{name}: ")


def _most_like(key: str, known: Collection[str]) -> str | None:
    return next(iter(get_close_matches(key[:_LONGEST_QUOTE].lower(), known, 1, 0.75)), None)


def read_at(place: str, read: Callable[[Any], T], value: object) -> T:
    try:
        return read(value)
    except CribbageError as error:
        raise BadJson(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """Short enough for a message."""
    written = json.dumps(value, ensure_ascii=False)[: _LONGEST_QUOTE + 1]
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in written)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def expect(kind: type[T], value: object) -> T:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind) or type(value) is not kind:
        raise BadJson(f"expected {_KINDS[kind]}, not {quoted(value)}")
    return value


def whole_number(value: object) -> int:
    return expect(int, value)


def number_from(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if least <= (number := whole_number(value)) <= most:
            return number
        raise BadJson(f"expected {least} to {most}, not {quoted(value)}")

    return read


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


def one_each(
    length: int, read: Callable[[Any], T], each: str = "seat"
) -> Callable[[object], tuple[T, ...]]:
    """A list with an entry for each seat, or each side."""

    def read_all(value: object) -> tuple[T, ...]:
        given = items(value)
        if len(given) != length:
            raise BadJson(f"expected {_NUMBERS[length]} entries, one a {each}, not {len(given)}")
        return tuple(map(read, given))

    return read_all


def cards(value: object) -> tuple[Card, ...]:
    """A list of cards, or several typed in one string. All have suits."""
    if not isinstance(value, str):
        return tuple(map(card, items(value)))
    if len(value) > _MOST_CARD_TEXT:
        raise BadJson(f"{quoted(value)} is too long to be cards")
    read = named_cards(value)
    for each in read:
        if not each.suit:
            raise BadJson(f"{each} has no suit: write rank then suit, like 5H")
    return tuple(read)


def card(value: object) -> Card:
    if isinstance(value, str) and (exact := written_card(value)):
        return exact
    read = cards(value) if isinstance(value, str) else ()
    if len(read) != 1:
        raise BadJson(f'expected one card such as "5H", not {quoted(value)}')
    return read[0]

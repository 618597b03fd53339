"""The games in a file: one record, several one after another (JSON Lines), or a list of them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from cribbage.rules.errors import BadJson, BadRecord
from cribbage.rules.parsing.json_text import (
    NotJson,
    mistake,
    require_end,
    skip_blank,
    sole_value,
    value_at,
)
from cribbage.rules.record.model import Record
from cribbage.rules.record.reading import record_and_warnings

MOST_FILE_BYTES = 40_000_000
_LINE = re.compile(r"[^\s\ufeff\x1a][^\n]*")
_FENCE = "```"


@dataclass(frozen=True, slots=True)
class Entry:
    """One game's part of a file."""

    place: str
    """`line 3` or `game 2`. Empty when the file is a single record."""
    share: float
    """How far through the file it ends, from 0 to 1."""
    _value: object
    _error: BadJson | None = None

    def read(self) -> tuple[Record, tuple[str, ...]]:
        """The record, and a warning for each key passed over. Raises BadRecord."""
        if self._error:
            lead = "the file is not JSON: " if isinstance(self._error, NotJson) else ""
            raise BadRecord(f"{lead}{self._error}")
        return record_and_warnings(self._value)

    def at(self, message: object) -> str:
        """An error or a warning about this game, with its place in front."""
        return f"{self.place}: {message}" if self.place else str(message)


def games_in(data: bytes) -> Iterator[Entry]:
    """At least one entry, each parsed when it is reached. A damaged line spoils only its own.

    Raises BadRecord, at once, for a file that is too large, empty or not text.
    """
    text = _text_of(data)
    start = skip_blank(text, 0)
    if start == len(text):
        raise BadRecord("the file is empty")
    if text[start] == "[":
        return _listed(text, start)
    return _by_line(text) if _is_by_line(text) else _in_a_row(text, start)


def read_record(data: bytes) -> Record:
    """A single record that this program wrote, and so has nothing to warn of."""
    (entry,) = games_in(data)
    return entry.read()[0]


def as_line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _text_of(data: bytes) -> str:
    if len(data) > MOST_FILE_BYTES:
        raise BadRecord(f"the file is over {MOST_FILE_BYTES // 1_000_000} MB")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        where = f"byte {error.start + 1}"
        raise BadRecord(
            f"the file is not UTF-8 or UTF-16 text ({where}): save it as UTF-8"
        ) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # A record copied from a chat or a forum comes in a Markdown fence.
    start = skip_blank(text, 0)
    if text.startswith(_FENCE, start):
        opened = text[start:].lstrip("`").removeprefix("jsonl").removeprefix("json")
        return text[:start] + opened.rstrip().removesuffix(_FENCE)
    return text


def _is_by_line(text: str) -> bool:
    """The first three lines tell, even if one of them is damaged."""
    values = (line._value for line in islice(_by_line(text), 3))
    is_record = [isinstance(value, dict) and "format" in value for value in values]
    return any(is_record[1:]) or is_record == [True, False]


def _by_line(text: str) -> Iterator[Entry]:
    number, counted = 1, 0
    for line in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, line.start()), line.start()
        share = line.end() / len(text)
        try:
            yield Entry(f"line {number}", share, sole_value(line[0]))
        except BadJson as error:
            yield Entry(f"line {number}", share, None, error)


def _in_a_row(text: str, start: int) -> Iterator[Entry]:
    """Usually one record, but files that were joined end to end hold more."""
    for number in count(1):
        place = f"game {number}" if number > 1 else ""
        try:
            value, start = value_at(text, start)
            if not text.startswith("{", start):
                require_end(text, start)
        except BadJson as error:
            yield Entry(place, 1, None, error)
            return
        if start == len(text):
            yield Entry(place, 1, value)
            return
        yield Entry(f"game {number}", start / len(text), value)


def _listed(text: str, start: int) -> Iterator[Entry]:
    if text.startswith("]", skip_blank(text, start + 1)):
        raise BadRecord("the file is an empty list, with no game in it")
    return _list_entries(text, start)


def _list_entries(text: str, start: int) -> Iterator[Entry]:
    for number in count(1):
        try:
            value, start = value_at(text, skip_blank(text, start + 1))
            is_last = not text.startswith(",", start)
            if is_last and not text.startswith("]", start):
                raise mistake(text, start, "expecting a comma")
            if is_last:
                require_end(text, skip_blank(text, start + 1))
        except BadJson as error:
            yield Entry(f"game {number}", 1, None, error)
            return
        yield Entry(f"game {number}", start / len(text), value)
        if is_last:
            return

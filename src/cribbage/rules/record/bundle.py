"""Many records in one file, one to a line (JSON Lines)."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from cribbage.rules.errors import BadRecord
from cribbage.rules.record.decoding import decode

MOST_BUNDLE_BYTES = 40_000_000
_LINE = re.compile(rb"[^\s\x1a][^\r\n]*")


def as_line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def unbundle(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each record's bytes, after its place for an error to name. A lone record's place is empty."""
    if len(data) > MOST_BUNDLE_BYTES:
        raise BadRecord(f"the file is over {MOST_BUNDLE_BYTES // 1_000_000} MB")
    if _is_bundle(data):
        yield from ((f"line {number}: ", line) for number, line in _lines(data))
    else:
        yield "", data


def _is_bundle(data: bytes) -> bool:
    """Either of the first two lines can tell, so a damaged first line is still named."""
    lines = [line for _, line in islice(_lines(data), 2)]
    return len(lines) == 2 and (_keys(lines[0]) is not None or "format" in (_keys(lines[1]) or ()))


def _keys(line: bytes) -> list[str] | None:
    try:
        found = decode(line)
    except BadRecord:
        return None
    return list(found) if isinstance(found, dict) else None


def _lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Those that are not blank, with their numbers."""
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        data = data.decode(encoding, "replace").encode()
    number, counted = 1, 0
    for line in _LINE.finditer(data):
        number, counted = number + data.count(b"\n", counted, line.start()), line.start()
        yield number, line[0]

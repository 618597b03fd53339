"""Reading the record that a command is given."""

import sys
from pathlib import Path

from cribbage.rules.errors import BadRecord
from cribbage.rules.record import MOST_BYTES, Record, read_record
from cribbage.rules.record.bundle import unbundle


def record_in(path: Path) -> Record:
    data = bytes_in(path, MOST_BYTES)
    place, _ = next(unbundle(data))
    if place:
        raise BadRecord("it holds several games, one to a line: give just one of them")
    return read_record(data)


def bytes_in(path: Path, most: int) -> bytes:
    """`-` is standard input. Only enough is read to tell that a file is over `most`."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(most + 1)
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadRecord(f"cannot be read: {error.strerror}") from None

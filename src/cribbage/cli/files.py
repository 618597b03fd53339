"""Reading the record that a command is given."""

import sys
from pathlib import Path

from cribbage.rules.errors import BadRecord
from cribbage.rules.record import MOST_BYTES, Record, read_record


def record_in(path: Path) -> Record:
    """`-` is standard input. No more is read than a record may hold."""
    try:
        if str(path) == "-":
            return read_record(sys.stdin.buffer.read(MOST_BYTES + 1))
        with path.open("rb") as file:
            return read_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadRecord(f"cannot be read: {error.strerror}") from None

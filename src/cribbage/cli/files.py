"""Reading the games in the file that a command is given."""

import sys
from collections.abc import Iterator
from pathlib import Path

from cribbage.cli.options import complain
from cribbage.rules.errors import BadRecord
from cribbage.rules.record import MOST_FILE_BYTES, Entry, Record, games_in


def entries_in(path: Path) -> Iterator[Entry]:
    """`-` is standard input. Raises BadRecord, naming the file."""
    try:
        return games_in(_bytes_in(path))
    except OSError as error:
        raise BadRecord(f"{path}: cannot be read: {error.strerror}") from None
    except BadRecord as error:
        raise BadRecord(f"{path}: {error}") from None


def read_and_warn(path: Path, entry: Entry) -> Record:
    """The entry's record, with its warnings put on standard error."""
    record, warnings = entry.read()
    for warning in warnings:
        warn(path, entry, warning)
    return record


def warn(path: Path, entry: Entry, warning: str) -> None:
    complain(f"warning: {path}: {entry.at(warning)}")


def _bytes_in(path: Path) -> bytes:
    """Only enough is read to tell that a file is too large."""
    if str(path) == "-":
        return sys.stdin.buffer.read(MOST_FILE_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MOST_FILE_BYTES + 1)

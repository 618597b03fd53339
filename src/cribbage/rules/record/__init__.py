"""The game record: a whole game as JSON that a person could write down."""

from cribbage.rules.record.files import MOST_FILE_BYTES, Entry, as_line, games_in, read_record
from cribbage.rules.record.model import Record
from cribbage.rules.record.proof import first_mismatch, proof_warning
from cribbage.rules.record.reading import record_from
from cribbage.rules.record.replaying import Replay, replay_record
from cribbage.rules.record.writing import write_record

__all__ = [
    "MOST_FILE_BYTES",
    "Entry",
    "Record",
    "Replay",
    "as_line",
    "first_mismatch",
    "games_in",
    "proof_warning",
    "read_record",
    "record_from",
    "replay_record",
    "write_record",
]

"""The game record: a whole game as JSON that a person could write down."""

from cribbage.rules.record.decoding import MOST_BYTES, decode
from cribbage.rules.record.model import Record
from cribbage.rules.record.reading import read_record, record_from
from cribbage.rules.record.replaying import Replay, replay_record
from cribbage.rules.record.writing import write_record

__all__ = [
    "MOST_BYTES",
    "Record",
    "Replay",
    "decode",
    "read_record",
    "record_from",
    "replay_record",
    "write_record",
]

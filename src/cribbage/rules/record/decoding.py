"""From a file's bytes to JSON, however an editor saved it."""

import json
import re
from collections import Counter

from cribbage.rules.errors import BadRecord

MOST_BYTES = 1_000_000
_DEEPEST = 20
# An unclosed string runs to the end, so that no input makes the scan start over.
_TOKENS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def decode(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise BadRecord("the file is over 1 MB, far more than any game's record")
    try:
        text = data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        where = f"byte {error.start + 1}"
        raise BadRecord(
            f"the file is not UTF-8 or UTF-16 text ({where}): save it as UTF-8"
        ) from None
    # Some Windows tools end a file with Ctrl+Z.
    text = text.rstrip().rstrip("\x1a")
    if not text:
        raise BadRecord("the file is empty")
    _require_shallow(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"the file is not JSON: {error.msg} ({where})") from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord("the file holds a number too long to read") from None


def _require_shallow(text: str) -> None:
    depth = 0
    for token in _TOKENS.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEEPEST:
            raise BadRecord(f"the file is nested more than {_DEEPEST} deep, which no record is")
        if depth < 0:
            return


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise BadRecord(f"the key {key[:30]!r} is given twice in one place")
    return dict(pairs)

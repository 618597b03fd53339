"""From text to JSON values. A mistake is quoted, with its line and column."""

import json
import re

from cribbage.rules.errors import BadJson

MOST_CHARACTERS = 1_000_000
_DEEPEST = 20
_TOO_DEEP = f"it is nested more than {_DEEPEST} deep"
# Files joined end to end keep their byte order marks, and some Windows tools end one with Ctrl+Z.
_BLANK = re.compile(r"[\s\ufeff\x1a]*")


class NotJson(BadJson):
    """A mistake of syntax."""


def skip_blank(text: str, start: int) -> int:
    blank = _BLANK.match(text, start)
    assert blank
    return blank.end()


def sole_value(text: str) -> object:
    value, end = value_at(text, skip_blank(text, 0))
    require_end(text, end)
    return value


def value_at(text: str, start: int) -> tuple[object, int]:
    """The value that starts here, and where whatever follows it starts."""
    # Only so much is read, as parsing holds the interpreter's lock throughout.
    part = text[start : start + MOST_CHARACTERS]
    try:
        value, length = _DECODER.raw_decode(part)
    except json.JSONDecodeError as error:
        # The error's place is the start of the word or string that was cut.
        is_cut = error.msg.startswith("Unterminated") or error.pos > MOST_CHARACTERS - 10
        if is_cut and start + len(part) < len(text):
            raise BadJson("it is over 1 MB, far more than any game needs") from None
        raise mistake(text, start + error.pos, error.msg) from None
    except RecursionError:
        raise BadJson(_TOO_DEEP) from None
    except BadJson:
        raise
    except ValueError:
        raise BadJson("it holds a number too long to read") from None
    _require_shallow(value)
    return value, skip_blank(text, start + length)


def require_end(text: str, place: int) -> None:
    if place < len(text):
        raise mistake(text, place, "more follows its end")


def mistake(text: str, place: int, problem: str) -> NotJson:
    before, ahead = text[max(place - 200, 0) : place].rstrip(), text[place : place + 200]
    found = ahead.partition("\n")[0].rstrip()[:24]
    if not ahead.strip() or (problem.startswith("Unterminated") and "\n" not in ahead.rstrip()):
        cause = "it stops before its end"
    elif ahead[0] in "\u201c\u201d\u201e\u2018\u2019'":
        cause = f'{found!r} needs straight double quotes (") in place of {ahead[0]}'
    elif comma := re.match(r",\s*([\]}])", before[-1:] + ahead) or re.match(r",\s*([\]}])", ahead):
        cause = f"take out the comma before {comma[1]}"
    else:
        problem = problem.removesuffix(" at")
        cause = f"{problem[0].lower()}{problem[1:]} at {found or before[-24:]!r}"
    where = f"column {place - text.rfind(chr(10), 0, place)}"
    if "\n" in text:
        where = f"line {text.count(chr(10), 0, place) + 1}, {where}"
    return NotJson(f"{cause} ({where})")


def _require_shallow(value: object) -> None:
    level = [value]
    for _ in range(_DEEPEST + 1):
        holders = [each for each in level if type(each) is list or type(each) is dict]
        if not holders:
            return
        level = []
        for holder in holders:
            level += holder.values() if isinstance(holder, dict) else holder
    raise BadJson(_TOO_DEEP)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadJson(f"the key {key[:30]!r} is given twice in one place")
        found[key] = value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)

"""Protocol v1 may only gain things. Never edit the released schema."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.release.additions import schema_breaks

RELEASED = (Path(__file__).parents[1] / "data/v1/schema.json").read_text()


def test_the_schema_has_only_been_added_to():
    printed = subprocess.check_output([sys.executable, "-m", "cribbage.server.protocol"])
    assert list(schema_breaks(json.loads(RELEASED), json.loads(printed))) == []


def breaks_after(path, value):
    """With that value put at that path of the released schema; None takes it out."""
    changed = json.loads(RELEASED)
    *above, last = (int(key) if key.isdigit() else key for key in path.split("/"))
    node = changed
    for key in above:
        node = node[key]
    if value is None:
        del node[last]
    elif isinstance(node, list) and last == "end":
        node.append(value)
    else:
        node[last] = value
    return list(schema_breaks(json.loads(RELEASED), changed))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("$defs/Wave", {"type": "object"}),
        ("$defs/View/properties/stakes", {"type": "integer"}),
        ("$defs/View/description", "Reworded."),
        ("$defs/Act/properties/loud", {"type": "boolean", "default": False}),
        ("$defs/Problem/properties/code/enum/end", "sleepy"),
        ("properties/server/oneOf/end", {"$ref": "#/$defs/Wave"}),
    ],
)
def test_an_addition_passes(path, value):
    assert breaks_after(path, value) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("$defs/Pong", None),
        ("$defs/View/properties/scores", None),
        ("$defs/View/required/0", None),
        ("$defs/View/properties/can_undo/type", "integer"),
        ("$defs/View/properties/scores/maxItems", 4),
        ("$defs/View/properties/seat/enum/end", 2),
        ("$defs/View/properties/deal/anyOf/end", {"type": "string"}),
        ("$defs/Act/properties/loud", {"type": "boolean"}),
        ("$defs/Act/properties/after/maximum", 10),
        ("$defs/Problem/properties/code/enum/0", None),
        ("$defs/Settings/properties/level/default", "easy"),
        ("properties/client/oneOf/0", None),
    ],
)
def test_any_other_change_fails(path, value):
    assert len(breaks_after(path, value)) == 1

"""The protocol's docs are enough to write a client from, so they name all that the schema does."""

import json
import re
from pathlib import Path

from cribbage.protocol.schema import print_schema
from cribbage.server.app import API_MODULES, SINCE_V2

PAGES = Path(__file__).parents[1].glob("docs/protocol*.md")
TEXT = "".join(page.read_text(encoding="utf-8") for page in PAGES)
IN_CODE = set(re.findall(r"\w[\w-]*", " ".join(re.findall(r"`([^`\n]+)`", TEXT))))


def names_in(node):
    if isinstance(node, dict):
        yield from node.get("properties", ())
        yield from (value for value in (*node.get("enum", ()), node.get("const")) if value)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from names_in(child)


def test_every_message_field_and_value_is_named(capsys):
    print_schema(2)
    types = json.loads(capsys.readouterr().out)["$defs"]
    # These only gather the others, and are never sent.
    del types["Learning"], types["AtAnyPace"], types["Clubs"], types["Lessons"]
    names = {str(name) for name in names_in(types)}
    assert len(names) > 200
    assert names - IN_CODE == set()


def test_every_route_is_named():
    paths = {route.path for module in API_MODULES + SINCE_V2 for route in module.router.routes}
    fixed_parts = {path.partition("/{")[0] for path in paths}
    assert len(fixed_parts) > 10
    assert {path for path in fixed_parts if path not in TEXT} == set()

"""`cribbage engine`: Quincy on the engine protocol."""

import json
import sys
from typing import Annotated

import typer

from cribbage.cli.options import complain
from cribbage.engine.levels import Level
from cribbage.rules.errors import CribbageError

_MOST_WARNINGS = 20
"""A caller may never read standard error, and a full pipe would stop the engine."""


def engine(
    level: Annotated[Level, typer.Option(help="How well he plays.")] = Level.master,
    seed: Annotated[int, typer.Option(help="The same seed gives the same answers.")] = 0,
) -> None:
    """Answer JSON requests for a discard or a card, one a line, for other programs."""
    from cribbage.engine.protocol import read_request
    from cribbage.engine.quincy import choose
    from cribbage.rules.parsing.json_text import skip_blank

    warned: set[str] = set()
    for data in sys.stdin.buffer:
        line = data.decode("utf-8-sig", errors="replace")
        if skip_blank(line, 0) == len(line):
            continue
        try:
            position, warnings = read_request(line)
            for warning in warnings:
                if warning not in warned and len(warned) < _MOST_WARNINGS:
                    warned.add(warning)
                    complain(f"warning: {warning}")
            print(json.dumps({"cards": choose(position, level, seed)}), flush=True)
        except CribbageError as error:
            print(json.dumps({"error": str(error)}), flush=True)

"""`cribbage engine`: Quincy on the engine protocol."""

import json
import sys
from typing import Annotated

import typer

from cribbage.engine.levels import Level
from cribbage.rules.errors import CribbageError


def engine(
    level: Annotated[Level, typer.Option(help="How well he plays.")] = Level.master,
    seed: Annotated[int, typer.Option(help="The same seed gives the same answers.")] = 0,
) -> None:
    """Answer JSON requests for a discard or a card, one a line, for other programs."""
    from cribbage.engine.protocol import read_request
    from cribbage.engine.quincy import choose

    for line in sys.stdin.buffer:
        try:
            position = read_request(line.decode("utf-8-sig", errors="replace"))
            print(json.dumps({"cards": choose(position, level, seed)}), flush=True)
        except CribbageError as error:
            print(json.dumps({"error": str(error)}), flush=True)

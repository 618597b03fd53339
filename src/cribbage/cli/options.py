"""What several commands share."""

import sys
from typing import Annotated

import typer

from cribbage.rules.variants import GAME_NAMES

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
GameOption = Annotated[str, typer.Option("--game", help=f"One of {', '.join(GAME_NAMES)}.")]
TargetOption = Annotated[
    int | None, typer.Option("--target", help="61 for the short game.", show_default=False)
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option("--database", help="sqlite:///FILE or postgresql://... (in your data folder)"),
]


def database_address(given: str | None) -> str:
    """As the server would choose it."""
    from cribbage.server.config import read_config

    return read_config(database=given).database


def notes_as_json(notes: tuple[str, ...]) -> dict[str, object]:
    """How typed cards were understood, if there is anything to say: as one text and as a list."""
    return {"note": " ".join(notes), "notes": notes} if notes else {}


def complain(cause: str) -> None:
    """One line on standard error."""
    print("cribbage:", " ".join(cause.split()), file=sys.stderr)

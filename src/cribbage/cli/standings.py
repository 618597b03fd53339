"""`cribbage standings`: rank a club night from a results file."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from cribbage.cli.options import AsJson

_DECIDED_BY = {
    "wins": "behind on games won",
    "spread": "behind on net spread",
    "plus": "behind on plus spread",
    "meetings": "behind on the games between them",
    "nothing": "level on everything",
}


def standings(
    file: Annotated[
        Path,
        typer.Argument(help="CSV headed Player, Score, Opponent, Opponent score.", readable=False),
    ],
    as_json: AsJson = False,
) -> None:
    """Rank a club night by game points, games won and spread."""
    from cribbage.competition.club.standings import rank
    from cribbage.store.clubs import results_file

    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        data = source.read(results_file.MOST_BYTES + 1)
    try:
        ranked = rank([row.result for row in results_file.read(data)])
    except results_file.BadResults as error:
        raise results_file.BadResults(f"{file}: {error}") from None
    if as_json:
        rows = [{"name": s.player, **s.card._asdict(), "place": s.place} for s in ranked]
        print(json.dumps({"standings": rows}))
        return
    width = max(len(each.player) for each in ranked)
    for player, place, card, _, behind_on in ranked:
        note = _DECIDED_BY.get(behind_on or "", "")
        print(f"{place:3}  {player:{width}}  {card!s:12}{note}".rstrip())

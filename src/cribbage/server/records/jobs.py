"""The work that the records process does."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cribbage.protocol.errors import RequestError, sentence
from cribbage.protocol.view import ScoreSheet, score_sheet
from cribbage.rules.errors import BadRecord
from cribbage.rules.record import as_line, games_in
from cribbage.store.errors import UnreadableGame
from cribbage.store.games import imports
from cribbage.store.games.games import UnplayedGame


class Found(NamedTuple):
    game: imports.Checked
    warnings: list[str]
    share: float
    """Of the file, read so far."""


def games_checked(data: bytes, most: int) -> Iterator[Found]:
    for number, entry in enumerate(games_in(data), 1):
        imports.require_room(number, most)
        try:
            game = imports.check(entry)
        except BadRecord as error:
            raise BadRecord(entry.at(error)) from None
        yield Found(game, [sentence(entry.at(each)) for each in game.warnings], entry.share)


def lines(found: list[UnplayedGame | None]) -> list[bytes | None]:
    """None for a game that is damaged."""
    return [_line(each) if each else None for each in found]


def _line(found: UnplayedGame) -> bytes | None:
    try:
        return as_line(found.record(found.played_out()))
    except UnreadableGame:
        return None


def scores(found: UnplayedGame, guest_id: str) -> ScoreSheet:
    return score_sheet(found.replayed(), found.stored.seat_of(guest_id))


def record(found: UnplayedGame) -> dict[str, Any]:
    game = found.replayed()
    if not game.result:
        raise RequestError("forbidden", "A game's record is given out only once it is over.")
    return found.record(game)

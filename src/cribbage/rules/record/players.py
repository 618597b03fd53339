"""Reading who played: names, and a seat given by its number or its player's name."""

import unicodedata
from collections.abc import Callable

from cribbage.rules.errors import BadJson
from cribbage.rules.parsing.json_values import expect, one_of, quoted, whole_number
from cribbage.rules.seats import BySeat, Seat

_LONGEST_NAME = 100


def player_name(value: object) -> str:
    """Only what prints, as it may be shown in a terminal."""
    spaced = " ".join(expect(str, value).split())
    return "".join(filter(str.isprintable, spaced))[:_LONGEST_NAME]


def seat_among(players: BySeat[str]) -> Callable[[object], Seat]:
    seats = range(len(players))
    by_number: Callable[[object], Seat] = one_of(*seats)

    def read(value: object) -> Seat:
        if not isinstance(value, str):
            return by_number(whole_number(value))
        named = [seat for seat in seats if _folded(players[seat]) == _folded(player_name(value))]
        if len(named) == 1:
            return named[0]
        if named:
            who = "both" if len(players) == 2 else "several"
            numbers = " or ".join(map(str, named))
            raise BadJson(f"{who} players are called {quoted(value)}: write {numbers}")
        numbers, names = " or ".join(map(str, seats)), " or ".join(map(quoted, players))
        raise BadJson(f"expected {numbers} without quotes, or {names}, not {quoted(value)}")

    return read


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()

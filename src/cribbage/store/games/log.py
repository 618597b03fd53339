"""A game's numbered actions. The key (game, number) settles every race to make the next one."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from sqlalchemy import JSON, bindparam, func, select, text

from cribbage.rules import log_format
from cribbage.rules.actions import Action
from cribbage.rules.seats import Seat
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.errors import UnreadableGame
from cribbage.store.schema import actions, games

_INSERT = (
    "INSERT INTO actions (game_id, number, seat, action, made) SELECT {columns} FROM {moves}"
    " WHERE EXISTS (SELECT 1 FROM games WHERE id = {game}) ON CONFLICT DO NOTHING"
)
_ON_SQLITE = {
    "columns": ", ".join(f"json_extract(move.value, '$[{n}]')" for n in range(5)),
    "moves": "json_each(:moves) AS move",
    "game": "json_extract(move.value, '$[0]')",
}
_ON_POSTGRESQL = {
    "columns": "move ->> 0, CAST(move ->> 1 AS int), CAST(move ->> 2 AS int), move ->> 3,"
    " CAST(move ->> 4 AS float8)",
    "moves": "json_array_elements(:moves) AS move",
    "game": "move ->> 0",
}
_APPEND = {
    name: text(_INSERT.format(**parts)).bindparams(bindparam("moves", type_=JSON))
    for name, parts in (("sqlite", _ON_SQLITE), ("postgresql", _ON_POSTGRESQL))
}
_AFTER = (
    select(actions.c.number, actions.c.seat, actions.c.action, actions.c.made)
    .where(actions.c.game_id == bindparam("id"), actions.c.number > bindparam("after"))
    .order_by(actions.c.number)
)

LAST_NUMBER = select(func.max(actions.c.number)).where(actions.c.game_id == games.c.id)
"""For a statement that reads `games`."""
_LAST_NUMBERS = select(games.c.id, LAST_NUMBER.scalar_subquery()).where(one_of(games.c.id))


Row: TypeAlias = tuple[int, Seat, str, float]


class Logged(NamedTuple):
    number: int
    seat: Seat
    action: Action
    made: float


class Move(NamedTuple):
    game_id: str
    entry: Logged
    guests: tuple[str, ...] = ()
    """Their servers are told."""


class Clash(Exception):
    """One of several moves could not be added, and the transaction must be undone."""


def append(tx: Transaction, move: Move) -> bool:
    """False if someone else has taken that number, or the game has been erased."""
    return _insert(tx, [move])


def append_all(tx: Transaction, moves: Sequence[Move]) -> list[bool]:
    """In one statement."""
    if not _insert(tx, moves):
        raise Clash
    return [True] * len(moves)


def append_each(tx: Transaction, moves: Sequence[Move]) -> list[bool]:
    order = sorted(range(len(moves)), key=lambda place: moves[place].game_id)
    added = {place: append(tx, moves[place]) for place in order}
    return [added[place] for place in range(len(moves))]


def _insert(tx: Transaction, moves: Sequence[Move]) -> bool:
    new = [
        (game_id, number, seat, log_format.write_action(action), made)
        for game_id, (number, seat, action, made), _ in moves
    ]
    # In one order on every server, so that no two can each be waiting for the other's key.
    if tx.run(_APPEND[tx.connection.dialect.name], moves=sorted(new)).rowcount < len(new):
        return False
    if tx.locks:
        tx.notifications += (
            Notification("game", row[0], row[1:], move.guests)
            for row, move in zip(new, moves, strict=True)
        )
    return True


def entry_from(number: int, seat: Seat, action: str, made: float) -> Logged:
    """From its row, or from the `detail` of its notification."""
    try:
        return Logged(number, seat, log_format.read_action(action), made)
    except ValueError as error:
        raise UnreadableGame() from error


def rows(tx: Transaction, game_id: str, after: int = 0) -> list[Row]:
    found = tx.run(_AFTER, id=game_id, after=after).all()
    return [(number, seat, action, made) for number, seat, action, made in found]


def entries(stored: list[Row], after: int = 0) -> list[Logged]:
    if any(row[0] != number for number, row in enumerate(stored, after + 1)):
        raise UnreadableGame()
    return [entry_from(*row) for row in stored]


def read(tx: Transaction, game_id: str, after: int = 0) -> list[Logged]:
    return entries(rows(tx, game_id, after), after)


def last_numbers(tx: Transaction, game_ids: list[str]) -> dict[str, int]:
    return {game_id: last or 0 for game_id, last in tx.run(_LAST_NUMBERS, ids=game_ids).all()}

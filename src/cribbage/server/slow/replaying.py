"""Taking a stored game to some point, and then through each action that follows."""

from collections.abc import Iterator

from cribbage.engine.levels import Level
from cribbage.rules.errors import IllegalAction
from cribbage.store.errors import UnreadableGame
from cribbage.store.games import log
from cribbage.store.games.games import UnplayedGame
from cribbage.table.table import Outcome, Table


def table_at(found: UnplayedGame, number: int) -> Table:
    stored = found.stored
    level = Level(stored.level) if stored.level else None
    table = Table(stored.id, stored.shuffle, stored.setup, level=level, time=0)
    rows = found.rows[:number]
    table.game, table.number = UnplayedGame(stored, rows).replayed(), len(rows)
    return table


def the_rest(found: UnplayedGame, table: Table) -> Iterator[Outcome]:
    """Each is given before the table takes it in."""
    for entry in log.entries(found.rows[table.number :], table.number):
        try:
            outcome = table.try_action(entry.seat, entry.action)
        except IllegalAction as error:
            raise UnreadableGame from error
        yield outcome
        table.advance(outcome, entry.made)

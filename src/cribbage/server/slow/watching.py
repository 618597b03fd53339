"""A game as it is sent to someone with no seat in it."""

from cribbage.protocol import game as messages
from cribbage.protocol.slow import Watched
from cribbage.protocol.view import ScoreSheet, score_sheet
from cribbage.server import presenters
from cribbage.server.slow.replaying import table_at, the_rest
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGame
from cribbage.store.games import games, log, watching
from cribbage.store.games.games import UnplayedGame


def since(tx: Transaction, watcher: str, key: str, shown: str | None, after: int) -> Watched:
    """`after` is the last number that the watcher has of the game `shown`."""
    found = watching.game_for(tx, watcher, key, shown, after)
    if found is None:
        return Watched(game=None)
    stored, near = found
    answer = Watched(game=stored.id, players=presenters.people_at(stored))
    if stored.id == shown and not log.rows(tx, stored.id, after):
        return answer
    game = UnplayedGame(stored, log.rows(tx, stored.id))
    table = table_at(game, after if stored.id == shown else len(game.rows))
    if stored.id != shown:
        answer.snapshot = messages.watchers_snapshot(table, near)
    answer.updates = tuple(messages.watchers_update(table, o, near) for o in the_rest(game, table))
    return answer


def scores(tx: Transaction, watcher: str, key: str, game_id: str) -> ScoreSheet:
    found = watching.game_for(tx, watcher, key, game_id, 0)
    if found is None or found[0].id != game_id:
        raise NoSuchGame
    return score_sheet(games.replayed(tx, found[0]), None)

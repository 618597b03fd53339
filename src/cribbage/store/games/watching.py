"""Which game a link or a friend leads a watcher to, and whether they may watch it."""

from sqlalchemy import select

from cribbage.rules.seats import Seat
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, NotFound
from cribbage.store.friends import friends
from cribbage.store.games import games, log
from cribbage.store.games.games import StoredGame
from cribbage.store.players import blocks, guests
from cribbage.store.schema import invites


def game_for(
    tx: Transaction, watcher: str, key: str, shown: str | None, after: int
) -> tuple[StoredGame, Seat] | None:
    """With the chair to watch from. `key` is a link's code, or a friend's id.

    A game that is over is given only if it is `shown` already. With None, one may come soon.
    """
    if friends.are_friends(tx, watcher, key):
        game_id = guests.find(tx, key).match_game or shown
        stored = games.find(tx, game_id) if game_id else None
        if stored is None or key not in stored.guests or not stored.is_online:
            return None
        near = stored.seat_of(key)
    elif stored := games.with_link(tx, key):
        near = 0
        # A slow match goes on at once, and the watcher has yet to see how its last game ended.
        if shown and shown == stored.rematch_of and log.rows(tx, shown, after):
            stored = games.find(tx, shown)
    elif tx.row(select(invites.c.code).filter_by(code=key)):
        return None
    else:
        raise NotFound("There is no game to watch here.")
    if stored.id != shown and not games.is_in_play(tx, stored.id):
        return None
    for player in filter(None, stored.guests):
        is_open = guests.find(tx, player).settings.get("watchers", True)
        if not is_open or blocks.either_blocks(tx, player, watcher):
            raise NotAllowed("The players at this table have turned watching off.")
    return stored, near

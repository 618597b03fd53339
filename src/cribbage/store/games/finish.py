"""The one way that a game ends: its last action, and all that follows, in one transaction."""

import time

from sqlalchemy import insert, update

from cribbage.rules.seats import SEATS
from cribbage.rules.state import Game
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import games, summary
from cribbage.store.games.games import Logged, StoredGame
from cribbage.store.lobby import presence
from cribbage.store.schema import seats, summaries


def append_last(tx: Transaction, stored: StoredGame, entry: Logged, game: Game) -> bool:
    """`entry` is the action that gave the game its result. False as for `games.append`."""
    appended = games.append(tx, stored.id, entry)
    if appended:
        finish(tx, stored, game, time.time())
    return appended


def finish(tx: Transaction, stored: StoredGame, game: Game, ended_at: float) -> None:
    assert game.result
    tx.run(update(schema.games).filter_by(id=stored.id).values(ended_at=ended_at))
    if game.result.winner is not None:
        winner = update(seats).filter_by(game_id=stored.id, seat=game.result.winner)
        tx.run(winner.values(tally=seats.c.tally + 1))
    for seat, guest_id in zip(SEATS, stored.guests, strict=True):
        # A game dropped before any card was dealt is no game at all.
        if guest_id and (game.deals or game.result.winner is not None):
            keys = {"guest_id": guest_id, "game_id": stored.id, "opponent": stored.opponent}
            tx.run(insert(summaries), ended_at=ended_at, **keys, **summary.summarise(game, seat))
        if guest_id and stored.opponent == games.ONLINE:
            presence.recompute(tx, guest_id)
            tx.notify_guests(guest_id)

"""The one way that a game ends, or that a person leaves one that goes on.

The action and all that follows from it are one transaction.
"""

import time

from sqlalchemy import insert, update

from cribbage.rules.actions import Forfeit
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import games, summary
from cribbage.store.games.games import Logged, StoredGame
from cribbage.store.lobby import arrivals, presence
from cribbage.store.schema import seats, summaries


def append_last(tx: Transaction, stored: StoredGame, entry: Logged, game: Game) -> bool:
    """`entry` gave the game its result, or was its seat's last. False as for `games.append`."""
    if not games.append(tx, stored.id, entry):
        return False
    now = time.time()
    if isinstance(entry.action, Forfeit) and game.departures:
        _summarise(tx, stored, game, entry.seat, now)
        if guest_id := stored.guests[entry.seat]:
            arrivals.leave(tx, stored.id, guest_id)
    if game.result:
        finish(tx, stored, game, now)
    return True


def finish(tx: Transaction, stored: StoredGame, game: Game, ended_at: float) -> None:
    assert game.result
    tx.run(update(schema.games).filter_by(id=stored.id).values(ended_at=ended_at))
    side_of = game.rules.variant.side_of
    if winners := [seat for seat in game.seats if side_of(seat) == game.result.winner]:
        won = update(seats).where(seats.c.game_id == stored.id, seats.c.seat.in_(winners))
        tx.run(won.values(tally=seats.c.tally + 1))
    for seat, guest_id in enumerate(stored.guests):
        if guest_id and not game.departure_of(seat):
            _summarise(tx, stored, game, seat, ended_at)
            if stored.is_online:
                presence.recompute(tx, guest_id)
                tx.notify_guests(guest_id)


def _summarise(tx: Transaction, stored: StoredGame, game: Game, seat: Seat, at: float) -> None:
    row = summary.summarise(game, seat)
    # A game dropped before any card was dealt is no game at all.
    if stored.guests[seat] and (game.deals or row["outcome"]):
        keys = {"guest_id": stored.guests[seat], "game_id": stored.id, "opponent": stored.opponent}
        tx.run(insert(summaries), ended_at=at, **keys, **row)

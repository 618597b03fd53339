"""The one way that a game ends, or that a person leaves one that goes on.

The action and all that follows from it are one transaction.
"""

import time

from sqlalchemy import bindparam, insert, update

from cribbage.competition import ratings
from cribbage.rules.actions import Forfeit
from cribbage.rules.seats import Seat
from cribbage.rules.state import Game
from cribbage.store import schema
from cribbage.store.clubs import progress
from cribbage.store.db.transaction import Transaction
from cribbage.store.games import log, summary
from cribbage.store.games.games import StoredGame
from cribbage.store.games.log import Logged
from cribbage.store.lobby import arrivals, presence
from cribbage.store.ratings import changes
from cribbage.store.schema import seats, summaries

_END = update(schema.games).where(schema.games.c.id == bindparam("game"))
_WON = (
    update(seats)
    .where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("winner"))
    .values(tally=seats.c.tally + 1)
)
_SUMMARISE = insert(summaries)


def append_last(tx: Transaction, stored: StoredGame, entry: Logged, game: Game) -> bool:
    """`entry` gave the game its result, or was its seat's last. False as for `log.append`."""
    tx.lock(stored.id, *stored.guests)
    if not log.append(tx, log.Move(stored.id, entry, tuple(filter(None, stored.guests)))):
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
    tx.run(_END, game=stored.id, ended_at=ended_at)
    stayed = []
    for seat, guest_id in enumerate(stored.guests):
        if game.rules.variant.side_of(seat) == game.result.winner:
            tx.run(_WON, game=stored.id, winner=seat)
        if guest_id and not game.departure_of(seat):
            _summarise(tx, stored, game, seat, ended_at)
            stayed.append(guest_id)
    if stored.setup.rated and ratings.counts(game):
        winner = game.result.winner or 0
        won, lost = stored.guests[winner], stored.guests[1 - winner]
        if won and lost:
            changes.rate(tx, stored.id, won, lost, ended_at)
    if stored.club:
        progress.game_ended(tx, stored.club, stored.link, game)
    if stored.is_online:
        presence.recompute(tx, *stayed)
        tx.notify_guests(*stayed)


def _summarise(tx: Transaction, stored: StoredGame, game: Game, seat: Seat, at: float) -> None:
    row = summary.summarise(game, seat)
    # A game dropped before any card was dealt is no game at all.
    if stored.guests[seat] and (game.deals or row["outcome"]):
        keys = {"guest_id": stored.guests[seat], "game_id": stored.id, "opponent": stored.opponent}
        tx.run(_SUMMARISE, ended_at=at, **keys, **row)

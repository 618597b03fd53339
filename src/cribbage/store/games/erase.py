"""Erasing a guest's history, a few games at a time."""

import time

from sqlalchemy import and_, delete, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.games import active
from cribbage.store.games.games import is_under_way
from cribbage.store.games.history import AT_ONCE, FORMER_GUEST
from cribbage.store.lobby import arrivals
from cribbage.store.players import guests
from cribbage.store.schema import (
    daily_answers,
    games,
    grades,
    imports,
    notes,
    puzzles,
    rating_changes,
    ratings,
    seats,
    slow_seats,
    summaries,
    tallies,
)
from cribbage.store.slow import listing

_S = summaries.c


def begin(tx: Transaction, guest_id: str) -> None:
    guests.change(tx, guest_id, erased_at=time.time())
    leave_finished_games(tx, guest_id)


def leave_finished_games(tx: Transaction, guest_id: str) -> None:
    guest = guests.find(tx, guest_id)
    if guest.quincy_game and not is_under_way(tx, guest.quincy_game):
        active.vacate(tx, guest.quincy_game, guest_id)
    if guest.match_game and not is_under_way(tx, guest.match_game):
        arrivals.leave(tx, guest.match_game, guest_id)


def erase_some(tx: Transaction, guest_id: str) -> bool:
    """Call until it answers False. A game at whose table the guest still sits is left alone.

    An online opponent keeps their copy of a game, without this guest's name.
    """
    own, current = seats.c.guest_id == guest_id, kept_games(tx, guest_id)
    some = select(seats.c.game_id).where(own, seats.c.game_id.not_in(current)).limit(AT_ONCE)
    if ids := list(tx.run(some).scalars()):
        # Or two opponents who erase at once would each leave the game for the other.
        tx.lock(*ids)
        sat = update(seats).where(own, seats.c.game_id.in_(ids))
        tx.run(sat.values(guest_id=None, name=FORMER_GUEST))
        ended = select(_S.ended_at).where(_S.game_id.in_(ids))
        for table in (grades, summaries):
            key = and_(table.c.guest_id == guest_id, table.c.ended_at.in_(ended))
            tx.run(delete(table).where(key, table.c.game_id.in_(ids)))
        for table in (notes, rating_changes, slow_seats):
            tx.run(delete(table).where(table.c.guest_id == guest_id, table.c.game_id.in_(ids)))
        kept = select(seats).where(seats.c.game_id == games.c.id, seats.c.guest_id.is_not(None))
        tx.run(delete(games).where(games.c.id.in_(ids), ~kept.exists()))
        return True
    own = imports.c.guest_id == guest_id
    some = select(imports.c.id).where(own).limit(10 * AT_ONCE)
    if tx.run(delete(imports).where(own, imports.c.id.in_(some))).rowcount:
        return True
    # The tallies are sums over the grades, so they go together.
    for table in (grades, tallies, puzzles, daily_answers, rating_changes, ratings):
        tx.run(delete(table).filter_by(guest_id=guest_id))
    guests.change_inbox(tx, guest_id)
    return False


def kept_games(tx: Transaction, guest_id: str) -> list[str]:
    guest = guests.find(tx, guest_id)
    return [*filter(None, (guest.quincy_game, guest.match_game)), *listing.in_play(tx, guest_id)]


def forget_erased(tx: Transaction) -> None:
    """SQLite's log still holds the pages as they were. Run as a read: it takes its own lock."""
    if tx.connection.dialect.name == "sqlite":
        tx.connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

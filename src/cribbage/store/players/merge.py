"""Merging one guest into another, who keeps their own name and settings and gains a history."""

from sqlalchemy import Table, delete, insert, select, update

from cribbage.store import schema
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.games import active, erase, games, history
from cribbage.store.learning import grades as graded
from cribbage.store.learning import puzzles
from cribbage.store.lobby import invites, presence
from cribbage.store.players import guests
from cribbage.store.schema import (
    blocks,
    daily_answers,
    grades,
    imports,
    move_codes,
    seats,
    sockets,
    summaries,
    tokens,
)


def merge_some(tx: Transaction, guest_id: str, into: str) -> bool:
    """Call until it answers False, by when `guest_id` is gone."""
    tx.lock(guest_id, into)
    if not tx.row(select(schema.guests.c.id).filter_by(id=guest_id)):
        return False  # The same move, asked for twice, has got here first.
    if not tx.row(select(move_codes).filter_by(guest_id=into, taken_by=guest_id)):
        raise Unavailable(
            "That code was withdrawn part-way. Nothing is lost: please use a new one."
        )
    require_free(tx, guest_id)
    quincy_game = guests.find(tx, guest_id).quincy_game
    if games.is_in_play(tx, quincy_game):
        raise Unavailable("A game has just begun on this device. Please try again.")
    active.vacate(tx, quincy_game, guest_id)
    erase.leave_finished_games(tx, guest_id)
    if _move_games(tx, guest_id, into) or _move_imports(tx, guest_id, into):
        return True
    graded.move_tallies(tx, guest_id, into)
    puzzles.move(tx, guest_id, into)
    _copy_missing(tx, daily_answers, "guest_id", guest_id, into)
    # Blocks hold both ways, so that moving is no way round one.
    _copy_missing(tx, blocks, "guest_id", guest_id, into)
    blockers = _copy_missing(tx, blocks, "other_id", guest_id, into)
    tx.run(delete(blocks).filter_by(guest_id=into, other_id=into))
    tx.run(update(tokens).where(tokens.c.guest_id == guest_id).values(guest_id=into))
    tx.run(delete(move_codes).filter_by(guest_id=into))
    # With their sockets gone, nothing else would say which servers to tell.
    servers = tx.run(select(sockets.c.server_id).filter_by(guest_id=guest_id)).scalars()
    tx.notifications.append(Notification("guest", guest_id, servers=tuple(servers)))
    tx.run(delete(sockets).filter_by(guest_id=guest_id))
    invites.withdraw(tx, guest_id)
    presence.recompute(tx, guest_id)
    tx.run(delete(schema.guests).filter_by(id=guest_id))
    tx.notify_guests(into, *blockers)
    return False


def require_free(tx: Transaction, guest_id: str) -> None:
    if games.is_under_way(tx, guests.find(tx, guest_id).match_game):
        raise Unavailable("Please finish your online game on this device first.")


def _move_games(tx: Transaction, guest_id: str, into: str) -> bool:
    # A game that the two played against each other is in both histories already.
    rival = seats.alias()
    shared = select(rival).where(rival.c.game_id == seats.c.game_id, rival.c.guest_id == into)
    some = select(seats.c.game_id).where(seats.c.guest_id == guest_id, ~shared.exists())
    ids = list(tx.run(some.limit(history.AT_ONCE)).scalars())
    tx.lock(*ids)
    for table in (seats, summaries, grades):
        own = update(table).where(table.c.guest_id == guest_id, table.c.game_id.in_(ids))
        tx.run(own.values(guest_id=into))
    return bool(ids)


def _move_imports(tx: Transaction, guest_id: str, into: str) -> bool:
    own = imports.c.guest_id == guest_id
    ids = list(tx.run(select(imports.c.id).where(own).limit(10 * history.AT_ONCE)).scalars())
    tx.run(delete(imports).where(imports.c.guest_id == into, imports.c.id.in_(ids)))
    tx.run(update(imports).where(own, imports.c.id.in_(ids)).values(guest_id=into))
    return bool(ids)


def _copy_missing(tx: Transaction, table: Table, column: str, old: str, new: str) -> list[str]:
    """Copy the rows that name `old` for `new`, where it has none. Gives each copy's guest."""
    twin = table.alias()
    same = (twin.c[key.name] == (new if key.name == column else key) for key in table.primary_key)
    lacking = select(table).where(table.c[column] == old, ~select(twin).where(*same).exists())
    rows = [row._asdict() | {column: new} for row in tx.run(lacking)]
    tx.run_each(insert(table), rows)
    return [row["guest_id"] for row in rows]

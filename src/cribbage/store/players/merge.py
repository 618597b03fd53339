"""Merging one guest into another, who keeps their own name and settings and gains a history."""

from sqlalchemy import Column, delete, select, update

from cribbage.store import schema
from cribbage.store.clubs import members
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.friends import friends
from cribbage.store.games import history
from cribbage.store.learning import grades as graded
from cribbage.store.learning import puzzles
from cribbage.store.players import blocks, guests, removal, renaming
from cribbage.store.ratings import changes
from cribbage.store.schema import imports, move_codes, seats
from cribbage.store.slow import moves, open_offers

_WITH_A_GAME = (
    seats,
    schema.summaries,
    schema.grades,
    schema.slow_seats,
    schema.rating_changes,
    schema.notes,
)
# Blocks go both ways, so that moving is no way round one.
_WITH_THE_GUEST: tuple[Column[str], ...] = (
    *schema.blocks.c["guest_id", "other_id"],
    *schema.friends.c["guest_id", "other_id"],
    *schema.reports.c["guest_id", "author_id"],
    schema.daily_answers.c.guest_id,
    schema.friend_links.c.guest_id,
    schema.offers.c.host,
    schema.offer_seats.c.guest_id,
    schema.passkeys.c.guest_id,
    schema.tokens.c.guest_id,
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
    removal.leave_tables(tx, guest_id)
    # Nobody can sit in two chairs of one game.
    if moves.give_up_any(tx, guest_id, against=into):
        return True
    if _move_games(tx, guest_id, into) or _move_imports(tx, guest_id, into):
        return True
    graded.move_tallies(tx, guest_id, into)
    puzzles.move(tx, guest_id, into)
    changes.rate_again(tx, into)
    _move_the_rest(tx, guest_id, into)
    members.move(tx, guest_id, into)
    renaming.show_in_games(tx, into)
    tx.run(delete(move_codes).filter_by(guest_id=into))
    removal.remove(tx, guest_id)
    return False


def _move_games(tx: Transaction, guest_id: str, into: str) -> bool:
    # A game that the two played against each other is in both histories already.
    rival = seats.alias()
    shared = select(rival).where(rival.c.game_id == seats.c.game_id, rival.c.guest_id == into)
    some = select(seats.c.game_id).where(seats.c.guest_id == guest_id, ~shared.exists())
    ids = list(tx.run(some.limit(history.AT_ONCE)).scalars())
    tx.lock(*ids)
    for table in _WITH_A_GAME:
        own = update(table).where(table.c.guest_id == guest_id, table.c.game_id.in_(ids))
        tx.run(own.values(guest_id=into))
    return bool(ids)


def _move_imports(tx: Transaction, guest_id: str, into: str) -> bool:
    own = imports.c.guest_id == guest_id
    ids = list(tx.run(select(imports.c.id).where(own).limit(10 * history.AT_ONCE)).scalars())
    tx.run(delete(imports).where(imports.c.guest_id == into, imports.c.id.in_(ids)))
    tx.run(update(imports).where(own, imports.c.id.in_(ids)).values(guest_id=into))
    return bool(ids)


def _move_the_rest(tx: Transaction, guest_id: str, into: str) -> None:
    blockers = select(schema.blocks.c.guest_id).filter_by(other_id=guest_id)
    tx.notify_guests(*(row.guest_id for row in tx.locked_rows(blockers, "guest_id")))
    guests.change_inbox(tx, into, *friends.everyone_linked_to(tx, guest_id))
    for offer in open_offers.involving(tx, guest_id):
        guests.change_inbox(tx, *(each.id for each in offer.people))
        if offer.person(into):
            open_offers.drop(tx, offer)
    for column in _WITH_THE_GUEST:
        _move(tx, column, guest_id, into)
    for table in (schema.blocks, schema.friends):
        tx.run(delete(table).filter_by(guest_id=into, other_id=into))
    for other in friends.everyone_linked_to(tx, into):
        if blocks.either_blocks(tx, into, other):
            friends.remove(tx, into, other)


def _move(tx: Transaction, column: Column[str], old: str, new: str) -> None:
    """Where `new` has such a row already, theirs stands, and `old`'s goes with `old`."""
    table = column.table
    moving = update(table).where(column == old)
    if column.primary_key:
        twin = table.alias()
        same = (twin.c[key.name] == (new if key is column else key) for key in table.primary_key)
        moving = moving.where(~select(twin).where(*same).exists())
    tx.run(moving.values({column: new}))

"""The one-time code that takes a guest to another device.

The device that types it becomes the guest who made it, and brings its own history along.
"""

import secrets
import time
import unicodedata

from sqlalchemy import Table, delete, insert, select, update

from cribbage.store import guests, history, presence, schema
from cribbage.store.errors import Refused
from cribbage.store.learning_schema import daily_answers, grades, imports, move_codes, tallies
from cribbage.store.schema import seats, shuns, sockets, summaries, tokens
from cribbage.store.transaction import Transaction

CODE_SECONDS = 15 * 60
# No vowels, so that it spells nothing, and nothing that could be taken for a digit.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 8


def make_code(tx: Transaction, guest_id: str) -> str:
    """It replaces any that the guest made before."""
    code, now = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)), time.time()
    spent = (move_codes.c.guest_id == guest_id) | (move_codes.c.lapses_at < now)
    tx.run(delete(move_codes).where(spent))
    lapses = now + CODE_SECONDS
    tx.run(insert(move_codes), guest_id=guest_id, hash=guests.hashed(code), lapses_at=lapses)
    return f"{code[:4]}-{code[4:]}"


def take_code(tx: Transaction, guest_id: str, typed: str) -> str:
    """The id of the guest who made it. From now on nobody else can use it."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    if len(code) != _LENGTH:
        raise Refused("malformed", f"A code has {_LENGTH} letters, and that has {len(code)}.")
    row = tx.row(select(move_codes).filter_by(hash=guests.hashed(code)))
    if (
        row is None
        or row.lapses_at < time.time()
        or row.taken_by not in (None, guest_id)
        or guests.find(tx, row.guest_id).banned
    ):
        raise Refused(
            "not_found", "That code is mistyped, used or too old. Check it, or make a new one."
        )
    if row.guest_id == guest_id:
        raise Refused("unavailable", "That code was made here. Type it on your other device.")
    _require_free(tx, guest_id)
    tx.run(update(move_codes).filter_by(guest_id=row.guest_id), taken_by=guest_id)
    maker: str = row.guest_id
    return maker


def merge_some(tx: Transaction, guest_id: str, into: str) -> bool:
    """Call until it answers False, by when `guest_id` is gone. Grades are worked out again."""
    _require_free(tx, guest_id)
    if history.is_in_play(tx, guests.find(tx, guest_id).quincy_game):
        raise Refused("unavailable", "A game has just begun on this device. Please try again.")
    history.get_up(tx, guest_id)
    for table in (grades, tallies):
        tx.run(delete(table).filter_by(guest_id=guest_id))
    if _move_games(tx, guest_id, into) or _move_imports(tx, guest_id, into):
        return True
    _copy_missing(tx, daily_answers, "guest_id", guest_id, into)
    # Blocks hold both ways, so that moving is no way round one.
    _copy_missing(tx, shuns, "guest_id", guest_id, into)
    shunners = _copy_missing(tx, shuns, "other_id", guest_id, into)
    tx.run(delete(shuns).filter_by(guest_id=into, other_id=into))
    tx.run(update(tokens).where(tokens.c.guest_id == guest_id).values(guest_id=into))
    tx.run(delete(move_codes).filter_by(guest_id=into))
    tx.run(delete(sockets).filter_by(guest_id=guest_id))
    presence.settle(tx, guest_id)
    tx.run(delete(schema.guests).filter_by(id=guest_id))
    tx.wake_guests(guest_id, into, *shunners)
    return False


def _require_free(tx: Transaction, guest_id: str) -> None:
    if history.is_in_a_match(tx, guest_id):
        raise Refused("unavailable", "Please finish your online game on this device first.")


def _move_games(tx: Transaction, guest_id: str, into: str) -> bool:
    # A game that the two played against each other is in both histories already.
    rival = seats.alias()
    shared = select(rival).where(rival.c.game_id == seats.c.game_id, rival.c.guest_id == into)
    some = select(seats.c.game_id).where(seats.c.guest_id == guest_id, ~shared.exists())
    ids = list(tx.run(some.limit(history.AT_ONCE)).scalars())
    for table in (seats, summaries):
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
    if rows:
        tx.connection.execute(insert(table), rows)
    return [row["guest_id"] for row in rows]

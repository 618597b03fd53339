"""The one-time code that takes a guest to another device."""

import secrets
import time
import unicodedata

from sqlalchemy import delete, insert, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    Mistyped,
    NotFound,
    Unavailable,
)
from cribbage.store.players import guests, removal
from cribbage.store.schema import move_codes

CODE_SECONDS = 15 * 60
# No vowels, so that it spells nothing, and nothing that could be taken for a digit.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 8
_FORGOTTEN_AT_ONCE = 200


def make(tx: Transaction, guest_id: str) -> str:
    """It replaces any that the guest made before."""
    code, now = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)), time.time()
    guests.require(tx, guest_id)
    tx.run(delete(move_codes).filter_by(guest_id=guest_id))
    lapses = now + CODE_SECONDS
    tx.run(insert(move_codes), guest_id=guest_id, hash=guests.hashed(code), lapses_at=lapses)
    return f"{code[:4]}-{code[4:]}"


def forget_lapsed(tx: Transaction) -> None:
    lapsed = select(move_codes.c.guest_id).where(move_codes.c.lapses_at < time.time())
    makers = [row.guest_id for row in tx.locked_rows(lapsed.limit(_FORGOTTEN_AT_ONCE), "guest_id")]
    tx.run(delete(move_codes).where(move_codes.c.guest_id.in_(makers)))


def unused_until(tx: Transaction, guest_id: str) -> float | None:
    """When the guest's code lapses, if they have one that nobody has typed."""
    row = tx.row(select(move_codes.c.lapses_at).filter_by(guest_id=guest_id, taken_by=None))
    return row.lapses_at if row else None


def take(tx: Transaction, guest_id: str, typed: str) -> str:
    """The id of the guest who made it. From now on nobody else can use it."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    if len(code) != _LENGTH:
        raise Mistyped(f"A code has {_LENGTH} letters, and that has {len(code)}.")
    tx.lock(guest_id)
    with_code = select(move_codes).filter_by(hash=guests.hashed(code))
    row = next(iter(tx.locked_rows(with_code, "guest_id")), None)
    if (
        row is None
        or row.lapses_at < time.time()
        or row.taken_by not in (None, guest_id)
        or guests.find(tx, row.guest_id).banned
    ):
        raise NotFound("That code is mistyped, used or too old. Check it, or make a new one.")
    if row.guest_id == guest_id:
        raise Unavailable("That code was made here. Type it on your other device.")
    removal.require_free(tx, guest_id)
    # A guest who is moving away has no code, and has taken just one. So moves form no circle.
    tx.run(delete(move_codes).filter_by(guest_id=guest_id))
    tx.locked_rows(select(move_codes).filter_by(taken_by=guest_id), "guest_id")
    tx.run(update(move_codes).where(move_codes.c.taken_by == guest_id).values(taken_by=None))
    tx.run(update(move_codes).filter_by(guest_id=row.guest_id), taken_by=guest_id)
    maker: str = row.guest_id
    return maker

"""A guest's devices. Each is a token in a cookie, and is known here by that token's hash."""

import time
from typing import NamedTuple

from sqlalchemy import delete, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGuest, NotAllowed
from cribbage.store.players import guests
from cribbage.store.schema import guests as guests_table
from cribbage.store.schema import passkeys, tokens

_ID_LENGTH = 16
_LISTED = 100

_T = tokens.c


class Device(NamedTuple):
    id: str
    label: str | None
    seen_at: float | None
    is_this: bool


def owner(tx: Transaction, device: str) -> str:
    """Locks them. The device may have been signed out since its request came."""
    for row in tx.locked_rows(select(_T.guest_id).filter_by(hash=device), "guest_id"):
        return str(row.guest_id)
    raise NoSuchGuest


def note_visit(tx: Transaction, device: str, label: str) -> None:
    guests.note_visit(tx, owner(tx, device))
    tx.run(update(tokens).filter_by(hash=device), label=label, seen_at=time.time())


def of(tx: Transaction, guest_id: str, this: str) -> tuple[Device, ...]:
    """This one first, and then the latest seen."""
    own = select(tokens).filter_by(guest_id=guest_id)
    rows = tx.run(own.order_by(_T.hash != this, _T.seen_at.desc().nulls_last()).limit(_LISTED))
    return tuple(Device(r.hash[:_ID_LENGTH], r.label, r.seen_at, r.hash == this) for r in rows)


def sign_out(tx: Transaction, this: str, device_id: str) -> None:
    guest_id = owner(tx, this)
    others = select(_T.hash).where(_T.guest_id == guest_id, _T.hash != this)
    has_way_back = tx.row(others) or tx.row(select(passkeys.c.id).filter_by(guest_id=guest_id))
    if this[:_ID_LENGTH] == device_id and not has_way_back:
        raise NotAllowed("Your games are on this device alone. Make a passkey first.")
    own = tx.run(select(_T.hash).filter_by(guest_id=guest_id)).scalars()
    gone = [each for each in own if each[:_ID_LENGTH] == device_id]
    if tx.run(delete(tokens).where(_T.hash.in_(gone))).rowcount:
        _reconnect(tx, guest_id)


def hand_over(tx: Transaction, device: str, to: str) -> None:
    """The device becomes another guest's, and its old guest keeps everything."""
    was = owner(tx, device)
    guests.require(tx, to)
    tx.run(update(tokens).filter_by(hash=device), guest_id=to)
    _reconnect(tx, was)


def _reconnect(tx: Transaction, guest_id: str) -> None:
    """A socket shows its token only once, so each is made to come in again."""
    counted = update(guests_table).filter_by(id=guest_id)
    tx.run(counted.values(sign_outs=guests_table.c.sign_outs + 1))
    tx.notify_guests(guest_id)

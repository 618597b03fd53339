"""Passkeys, by which a guest is found again from any device."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotFound, PastLimit, Unavailable
from cribbage.store.friends import friends
from cribbage.store.players import devices, guests, move_codes
from cribbage.store.schema import passkey_challenges, passkeys

CHALLENGE_SECONDS = 5 * 60


class Passkey(NamedTuple):
    id: str
    guest_id: str
    public_key: bytes
    sign_count: int
    label: str
    made_at: float


def of(tx: Transaction, guest_id: str) -> tuple[Passkey, ...]:
    tx.lock(guest_id)
    own = select(passkeys).filter_by(guest_id=guest_id).order_by(passkeys.c.made_at)
    return tuple(Passkey(*row) for row in tx.run(own))


def find(tx: Transaction, passkey_id: str) -> Passkey:
    for row in tx.locked_rows(select(passkeys).filter_by(id=passkey_id), "guest_id"):
        if not guests.find(tx, row.guest_id).banned:
            return Passkey(*row)
    raise NotFound("That passkey is not known here. It may have been removed.")


def new_challenge(tx: Transaction, device: str) -> bytes:
    devices.owner(tx, device)
    challenge, lapses_at = secrets.token_bytes(32), time.time() + CHALLENGE_SECONDS
    tx.run(delete(passkey_challenges).filter_by(device=device))
    tx.run(insert(passkey_challenges), device=device, challenge=challenge, lapses_at=lapses_at)
    return challenge


def take_challenge(tx: Transaction, device: str) -> bytes:
    """It can be answered once."""
    devices.owner(tx, device)
    row = tx.row(select(passkey_challenges).filter_by(device=device))
    if row is None or row.lapses_at < time.time():
        raise Unavailable("That took too long. Please try again.")
    tx.run(delete(passkey_challenges).filter_by(device=device))
    return bytes(row.challenge)


def require_room(tx: Transaction, guest_id: str, most: int) -> None:
    if len(of(tx, guest_id)) >= most:
        raise PastLimit(f"You can have up to {most} passkeys. Please remove one first.")


def add(tx: Transaction, passkey: Passkey, most: int) -> None:
    guests.require(tx, passkey.guest_id)
    tx.lock(passkey.id)
    require_room(tx, passkey.guest_id, most)
    if tx.row(select(passkeys.c.id).filter_by(id=passkey.id)):
        raise Unavailable("That passkey is in use already.")
    tx.run(insert(passkeys), **passkey._asdict())


def remove(tx: Transaction, guest_id: str, passkey_id: str) -> None:
    tx.lock(guest_id)
    tx.run(delete(passkeys).filter_by(guest_id=guest_id, id=passkey_id))


def sign_in(tx: Transaction, device: str, passkey_id: str, sign_count: int) -> str | None:
    """Gives the guest into whom this device's is now to be merged, if that is needed."""
    guest_id, into = devices.owner(tx, device), find(tx, passkey_id).guest_id
    tx.run(update(passkeys).filter_by(id=passkey_id), sign_count=sign_count)
    if guest_id == into:
        return None
    if of(tx, guest_id):
        # Two people share this device, and each can come back by their own passkey.
        devices.hand_over(tx, device, into)
        return None
    if friends.are_friends(tx, guest_id, into):
        name = guests.find(tx, guest_id).name
        raise Unavailable(
            f"This device has your friend {name}'s games. Make a passkey for them here first, so"
            " that they can get them back."
        )
    move_codes.take(tx, guest_id, move_codes.make(tx, into))
    return into

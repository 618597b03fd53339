"""Muting and blocking. Both hide a guest's phrases; a block also keeps the two apart."""

from typing import Literal, TypeAlias

from sqlalchemy import and_, delete, insert, or_, select

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, PastLimit
from cribbage.store.players import guests
from cribbage.store.schema import blocks

Kind: TypeAlias = Literal["mute", "block"]


def change(
    tx: Transaction, guest_id: str, other_id: str, kind: Kind, *, on: bool, most: int
) -> None:
    tx.lock(guest_id, other_id)
    guest = guests.find(tx, guest_id)
    if guests.find(tx, other_id).id == guest_id:
        raise NotAllowed(f"You cannot {kind} yourself.")
    if on and len(guest.muted) + len(guest.blocked) >= most:
        raise PastLimit(f"You can mute or block up to {most} players.")
    tx.run(delete(blocks).filter_by(guest_id=guest_id, other_id=other_id, kind=kind))
    if on:
        tx.run(insert(blocks), guest_id=guest_id, other_id=other_id, kind=kind)
    tx.notify_guests(guest_id)


def either_blocks(tx: Transaction, one: str, another: str) -> bool:
    tx.lock(one, another)
    pairs = (
        and_(blocks.c.guest_id == a, blocks.c.other_id == b)
        for a, b in ((one, another), (another, one))
    )
    return tx.row(select(blocks.c.kind).where(blocks.c.kind == "block", or_(*pairs))) is not None

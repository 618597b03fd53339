"""Invite links. Each seats one friend, who waits in the lobby if the host is away."""

import secrets

from sqlalchemy import bindparam, delete, exists, insert, select, update

from cribbage.rules.seats import BySeat
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    Unavailable,
)
from cribbage.store.lobby import listing
from cribbage.store.players import blocks
from cribbage.store.schema import invites, presence, sockets

LASTS_SECONDS = 2 * 60 * 60

_WAITING = (
    select(invites.c.code, presence.c.guest_id)
    .join(presence, presence.c.invite == invites.c.code)
    .where(
        invites.c.host == bindparam("host"), exists().where(sockets.c.guest_id == invites.c.host)
    )
    .order_by(presence.c.joined)
)


def make(tx: Transaction, host: str) -> str:
    """A host has one code at a time, so that asking again spoils no link already sent."""
    lapses = tx.now + LASTS_SECONDS
    if row := tx.row(select(invites.c.code).filter_by(host=host)):
        tx.run(update(invites).filter_by(host=host), lapses=lapses)
        return str(row.code)
    code = secrets.token_hex(8)
    tx.run(insert(invites), code=code, host=host, lapses=lapses)
    return code


def host_of(tx: Transaction, code: str) -> str | None:
    if not (code.isascii() and code.isalnum()):
        return None
    return tx.run(select(invites.c.host).filter_by(code=code)).scalar()


def wait_for_host(tx: Transaction, guest_id: str, code: str) -> str:
    host = host_of(tx, code)
    if host is None:
        raise Unavailable("That invitation has been used, or has lapsed.")
    if host == guest_id:
        raise Unavailable("That is your own invitation. Send it to your friend.")
    if blocks.either_blocks(tx, host, guest_id):
        raise Unavailable(f"{listing.name_of(tx, host)} cannot play with you.")
    here = listing.entry(tx, guest_id)
    if here is None or here.playing:
        raise Unavailable("Leave the table you are at, then open the invitation again.")
    tx.run(update(presence).filter_by(guest_id=guest_id), invite=code)
    tx.notify_guests(guest_id)
    return host


def take_up(tx: Transaction, host: str) -> BySeat[str] | None:
    """The pair to seat, if this free host is connected and a friend is waiting."""
    for row in tx.run(_WAITING, host=host).all():
        if not blocks.either_blocks(tx, host, row.guest_id):
            _withdraw(tx, row.code)
            return host, row.guest_id
    return None


def lapse(tx: Transaction) -> None:
    for code in tx.run(select(invites.c.code).where(invites.c.lapses <= tx.now)).scalars().all():
        _withdraw(tx, code)


def _withdraw(tx: Transaction, code: str) -> None:
    waiting = tx.run(select(presence.c.guest_id).filter_by(invite=code)).scalars().all()
    tx.notify_guests(*waiting)
    tx.run(update(presence).where(presence.c.invite == code).values(invite=None))
    tx.run(delete(invites).filter_by(code=code))

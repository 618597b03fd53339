"""Invite links. Each seats one friend, who waits in the lobby until the host is ready."""

import secrets

from sqlalchemy import bindparam, delete, exists, insert, select, update

from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.errors import (
    Unavailable,
)
from cribbage.store.lobby import listing
from cribbage.store.players import blocks
from cribbage.store.players.guests import Person
from cribbage.store.schema import invites, presence, sockets

LASTS_SECONDS = 2 * 60 * 60

_WAITING = (
    select(presence.c.guest_id, presence.c.name)
    .join(invites, presence.c.invite == invites.c.code)
    .where(
        invites.c.host == bindparam("host"),
        invites.c.ask == bindparam("ask"),
        exists().where(sockets.c.guest_id == invites.c.host),
    )
    .order_by(presence.c.joined)
)


def make(tx: Transaction, host: str, *, ask: bool) -> str:
    """A host has one code at a time, so that asking again spoils no link already sent."""
    terms = {"lapses": tx.now + LASTS_SECONDS, "ask": ask}
    if row := tx.row(select(invites.c.code, invites.c.ask).filter_by(host=host)):
        tx.run(update(invites).filter_by(host=host), **terms)
        if row.ask != ask:
            tx.notify_guests(host)
        return str(row.code)
    code = secrets.token_hex(8)
    tx.run(insert(invites), code=code, host=host, **terms)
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
    stop_waiting(tx, guest_id)
    tx.run(update(presence).filter_by(guest_id=guest_id), invite=code)
    tx.notify_guests(guest_id, host)
    return host


def waiting_for(tx: Transaction, host: str, *, ask: bool) -> tuple[Person, ...]:
    """The friends waiting for this host, if the host is connected and made the invitation so."""
    rows = tx.run(_WAITING, host=host, ask=ask).all()
    return tuple(Person(*row) for row in rows if not blocks.either_blocks(tx, host, row.guest_id))


def awaited_by(tx: Transaction, here: AnyRow | None) -> str | None:
    """The host that this row of `presence` is waiting for."""
    return host_of(tx, here.invite) if here and here.invite else None


def stop_waiting(tx: Transaction, guest_id: str) -> None:
    if host := awaited_by(tx, listing.entry(tx, guest_id)):
        tx.run(update(presence).filter_by(guest_id=guest_id), invite=None)
        tx.notify_guests(guest_id, host)


def turn_away(tx: Transaction, host: str, friend: str) -> None:
    """The link stays good, so that the friend can try again later."""
    if awaited_by(tx, listing.entry(tx, friend)) == host:
        listing.tell(tx, friend, "declined", by=host)
        stop_waiting(tx, friend)


def withdraw(tx: Transaction, host: str) -> None:
    waiting = presence.c.invite.in_(select(invites.c.code).filter_by(host=host))
    tx.notify_guests(host, *tx.run(select(presence.c.guest_id).where(waiting)).scalars())
    tx.run(update(presence).where(waiting).values(invite=None))
    tx.run(delete(invites).filter_by(host=host))


def lapse(tx: Transaction) -> None:
    for host in tx.run(select(invites.c.host).where(invites.c.lapses <= tx.now)).scalars().all():
        withdraw(tx, host)

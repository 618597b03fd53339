"""Invite links. Those who follow one wait in the lobby until the host is ready."""

import secrets
from typing import NamedTuple

from sqlalchemy import String, bindparam, cast, delete, exists, insert, select, update

from cribbage.competition.stored import read_terms, write_terms
from cribbage.competition.terms import Terms
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.friends import friends
from cribbage.store.lobby import listing
from cribbage.store.players import blocks, guests
from cribbage.store.players.guests import Person
from cribbage.store.push import queue
from cribbage.store.schema import invited, invites, presence, sockets
from cribbage.store.slow import open_offers

LASTS_SECONDS = 2 * 60 * 60

_BY_HOST = select(invites).where(invites.c.host == bindparam("host"))
_BY_CODE = select(invites).where(invites.c.code == bindparam("code"))
_WAITING = (
    select(presence.c.guest_id, presence.c.name)
    .join(invites, presence.c.invite == invites.c.code)
    .where(invites.c.host == bindparam("host"))
    .order_by(presence.c.joined)
)
_IS_CONNECTED = select(exists().where(sockets.c.guest_id == bindparam("host")))


class StoredInvite(NamedTuple):
    code: str
    host: str
    ask: bool
    terms: Terms
    chairs: tuple[str | None, ...]
    """For three or four: see gatherings.py."""


class Received(NamedTuple):
    code: str
    host: Person
    terms: Terms


def make(tx: Transaction, host: str, terms: Terms, *, ask: bool) -> str:
    """A host has one code at a time, so that asking again spoils no link already sent."""
    guests.require(tx, host)
    was = made_by(tx, host)
    values: dict[str, object] = {"lapses": tx.now + LASTS_SECONDS, "ask": ask}
    if was is None or was.terms != terms:
        seats = terms.variant.seats
        chairs = [host, *[None] * (seats - 1)] if seats > 2 else None
        values |= {"terms": write_terms(terms), "chairs": chairs}
        # They agreed to another game.
        for friend in waiting_on(tx, host):
            turn_away(tx, host, friend, "withdrawn")
    tx.notify_guests(host)
    if was:
        tx.run(update(invites).filter_by(host=host), **values)
        guests.change_inbox(tx, *invited_to(tx, was.code))
        return was.code
    code = secrets.token_hex(8)
    tx.run(insert(invites), code=code, host=host, **values)
    return code


def send_to_friend(tx: Transaction, host: str, code: str, friend: str) -> None:
    friends.require_friends(tx, host, friend)
    if friend not in invited_to(tx, code):
        tx.run(insert(invited), code=code, guest_id=friend)
        queue.add(tx, friend, code)
        guests.change_inbox(tx, friend)


def received_by(tx: Transaction, guest_id: str) -> tuple[Received, ...]:
    rows = tx.run(select(invites).join(invited).where(invited.c.guest_id == guest_id)).all()
    return tuple(
        Received(row.code, Person(row.host, listing.name_of(tx, row.host)), read_terms(row.terms))
        for row in rows
    )


def decline(tx: Transaction, guest_id: str, host: str) -> None:
    if (invite := made_by(tx, host)) and _forget_invited(tx, invite.code, guest_id):
        listing.tell(tx, host, "declined", by=guest_id)


def invited_to(tx: Transaction, code: str) -> list[str]:
    return [r.guest_id for r in tx.locked_rows(select(invited).filter_by(code=code), "guest_id")]


def _forget_invited(tx: Transaction, code: str, guest_id: str) -> bool:
    tx.lock(guest_id)
    if was := tx.run(delete(invited).filter_by(code=code, guest_id=guest_id)).rowcount:
        guests.change_inbox(tx, guest_id)
    return bool(was)


def made_by(tx: Transaction, host: str) -> StoredInvite | None:
    tx.lock(host)
    return _stored(tx.row(_BY_HOST, host=host))


def with_code(tx: Transaction, code: str | None) -> StoredInvite | None:
    if not (code and code.isascii() and code.isalnum()):
        return None
    return _stored(next(iter(tx.locked_rows(_BY_CODE, "host", code=code)), None))


def _stored(row: AnyRow | None) -> StoredInvite | None:
    if row is None:
        return None
    return StoredInvite(row.code, row.host, row.ask, read_terms(row.terms), tuple(row.chairs or ()))


def open_to(tx: Transaction, guest_id: str, code: str) -> StoredInvite:
    """Raises Unavailable if this guest cannot use it."""
    invite = with_code(tx, code)
    if invite is None:
        raise Unavailable("That invitation has been used, or has lapsed.")
    if invite.host == guest_id:
        raise Unavailable("That is your own invitation. Send it to your friend.")
    if blocks.either_blocks(tx, invite.host, guest_id):
        raise Unavailable(f"{listing.name_of(tx, invite.host)} cannot play with you.")
    return invite


def wait_for_host(tx: Transaction, guest_id: str, invite: StoredInvite) -> None:
    here = listing.entry(tx, guest_id)
    if here is None or here.playing:
        raise Unavailable("Leave the table you are at, then open the invitation again.")
    stop_waiting(tx, guest_id)
    tx.run(update(presence).filter_by(guest_id=guest_id), invite=invite.code)
    _forget_invited(tx, invite.code, guest_id)
    notify(tx, invite.host)


def waiting_on(tx: Transaction, host: str) -> list[str]:
    tx.lock(host)
    return [row.guest_id for row in tx.locked_rows(_WAITING, "guest_id", host=host)]


def friends_waiting(tx: Transaction, invite: StoredInvite | None, *, ask: bool) -> list[Person]:
    """For a game for two, if its host is connected and made the invitation so."""
    if invite is None or invite.chairs or invite.ask != ask:
        return []
    host = invite.host
    if not tx.run(_IS_CONNECTED, host=host).scalar():
        return []
    rows = tx.locked_rows(_WAITING, "guest_id", host=host)
    return [Person(*row) for row in rows if not blocks.either_blocks(tx, host, row.guest_id)]


def _awaited_by(tx: Transaction, guest_id: str) -> StoredInvite | None:
    here = listing.entry(tx, guest_id)
    return with_code(tx, here.invite) if here else None


def notify(tx: Transaction, host: str) -> None:
    tx.notify_guests(host, *waiting_on(tx, host))


def stop_waiting(tx: Transaction, guest_id: str) -> None:
    if invite := _awaited_by(tx, guest_id):
        notify(tx, invite.host)
        tx.run(update(presence).filter_by(guest_id=guest_id), invite=None)


def turn_away(tx: Transaction, host: str, friend: str, why: listing.Why = "declined") -> None:
    """The link stays good, so that the friend can try again later."""
    invite = _awaited_by(tx, friend)
    if invite and invite.host == host:
        listing.tell(tx, friend, why, by=host)
        stop_waiting(tx, friend)


def call_off(tx: Transaction, host: str) -> None:
    for friend in waiting_on(tx, host):
        listing.tell(tx, friend, "withdrawn", by=host)
    if invite := made_by(tx, host):
        use_up(tx, invite)


def use_up(tx: Transaction, invite: StoredInvite) -> None:
    """As `withdraw`, and its link then leads to no slow game either."""
    if offer := open_offers.with_code(tx, invite.code):
        open_offers.drop(tx, offer)
    withdraw(tx, invite.host)


def empty_chairs_of(tx: Transaction, guest_id: str) -> None:
    """For a guest who is gone for good."""
    kept = select(invites).where(cast(invites.c.chairs, String).contains(guest_id))
    for row in tx.locked_rows(kept, "host"):
        chairs = [None if chair == guest_id else chair for chair in row.chairs]
        tx.run(update(invites).filter_by(code=row.code), chairs=chairs)


def withdraw(tx: Transaction, host: str) -> None:
    notify(tx, host)
    if invite := made_by(tx, host):
        guests.change_inbox(tx, *invited_to(tx, invite.code))
    waiting = presence.c.invite.in_(select(invites.c.code).filter_by(host=host))
    tx.run(update(presence).where(waiting).values(invite=None))
    tx.run(delete(invites).filter_by(host=host))


def lapse(tx: Transaction, host: str) -> None:
    tx.lock(host)
    if tx.row(_BY_HOST.where(invites.c.lapses <= tx.now), host=host):
        withdraw(tx, host)

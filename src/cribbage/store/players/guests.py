"""Guests: a random token in a cookie, a name and settings."""

import secrets
import time
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, select, update

from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.errors import NoSuchGuest, NotAllowed
from cribbage.store.games import active
from cribbage.store.players.names import guest_name
from cribbage.store.schema import (
    blocks,
    club_members,
    friends,
    guests,
    imports,
    invites,
    offers,
    passkeys,
    seats,
    sockets,
    tokens,
)

_EXPIRED_AT_ONCE = 50
_KEEP_A_GUEST = (
    *(table.c.guest_id for table in (seats, imports, sockets, passkeys, friends, club_members)),
    offers.c.host,
)

# These two are for a statement that reads `guests`, and save it from asking further.
HAS_BLOCKS = exists().where(blocks.c.guest_id == guests.c.id)
HAS_INVITE = exists().where(invites.c.host == guests.c.id)

WHOLE = select(
    *guests.c["id", "name", "named", "settings", "banned", "erased_at"],
    active.game_of_guest("computer"),
    active.game_of_guest("online"),
    HAS_BLOCKS,
)
_IS_THEIRS = guests.c.id == bindparam("guest")
_GUEST = WHOLE.where(_IS_THEIRS)
_EXISTS = select(guests.c.id).where(_IS_THEIRS)
_CHANGE = update(guests).where(_IS_THEIRS)
_CHANGE_INBOX = (
    update(guests).where(one_of(guests.c.id)).values(inbox_changes=guests.c.inbox_changes + 1)
)
_ADD, _ADD_TOKEN = insert(guests), insert(tokens)
_BY_TOKEN = select(guests.c.id, guests.c.banned).join(tokens).where(tokens.c.hash == bindparam("h"))
_BLOCKED = (
    select(blocks.c.kind, guests.c.id, guests.c.name)
    .join(guests, guests.c.id == blocks.c.other_id)
    .where(blocks.c.guest_id == bindparam("id"))
    .order_by(guests.c.name)
)


class Person(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class StoredGuest:
    id: str
    name: str
    named: bool
    settings: dict[str, Any]
    """Only those that the guest has changed."""
    banned: bool
    erased_at: float | None
    quincy_game: str | None
    match_game: str | None
    """The online game that they have not left, whether or not it is part of a match."""
    muted: tuple[Person, ...] = ()
    blocked: tuple[Person, ...] = ()


def create(tx: Transaction, label: str | None = None) -> tuple[str, str]:
    """A new guest's id and token. `label` says what kind of device has it."""
    guest_id = secrets.token_hex(8)
    fresh = {"named": False, "settings": {}, "banned": False, "edited": False}
    tx.run(_ADD, id=guest_id, name=guest_name(), seen_at=time.time(), **fresh)
    token = secrets.token_urlsafe(32)
    tx.run(_ADD_TOKEN, hash=hashed(token), guest_id=guest_id, label=label, seen_at=time.time())
    return guest_id, token


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def identify(tx: Transaction, token: str) -> str | None:
    """The id of this token's guest. Raises Refused if they are banned."""
    row = tx.row(_BY_TOKEN, h=hashed(token))
    if row and row.banned:
        raise NotAllowed("The keeper of this site has barred this guest.")
    return row.id if row else None


def require(tx: Transaction, guest_id: str) -> None:
    """Lock a guest, who may have been merged into another since their request came."""
    tx.lock(guest_id)
    if tx.row(_EXISTS, guest=guest_id) is None:
        raise NoSuchGuest


def find(tx: Transaction, guest_id: str) -> StoredGuest:
    tx.lock(guest_id)
    row = tx.row(_GUEST, guest=guest_id)
    if row is None:
        raise NoSuchGuest
    return from_row(tx, row)


def from_row(tx: Transaction, row: AnyRow) -> StoredGuest:
    """One that starts with the columns of WHOLE."""
    guest, has_blocks = StoredGuest(*row[:8]), row[8]
    if not has_blocks:
        return guest
    others = tx.run(_BLOCKED, id=guest.id).all()
    muted, blocked = (
        tuple(Person(s.id, s.name) for s in others if s.kind == kind) for kind in ("mute", "block")
    )
    return replace(guest, muted=muted, blocked=blocked)


def change(tx: Transaction, guest_id: str, **columns: object) -> None:
    tx.lock(guest_id)
    tx.run(_CHANGE, guest=guest_id, **columns)
    tx.notify_guests(guest_id)


def change_inbox(tx: Transaction, *guest_ids: str) -> None:
    """Say that something in inbox.py, or a note, is different for these guests."""
    if guest_ids:
        tx.lock(*guest_ids)
        tx.run(_CHANGE_INBOX, ids=guest_ids)
        tx.notify_guests(*guest_ids)


def note_visit(tx: Transaction, guest_id: str) -> None:
    tx.lock(guest_id)
    tx.run(_CHANGE, guest=guest_id, seen_at=time.time())


def change_settings(tx: Transaction, guest_id: str, settings: dict[str, Any]) -> None:
    change(tx, guest_id, settings=find(tx, guest_id).settings | settings)


def idle(tx: Transaction, unseen_for: float, among: list[str] | None = None) -> list[str]:
    """Some of the guests who have nothing to lose, and have not been back."""
    query = select(guests.c.id).where(
        guests.c.seen_at < time.time() - unseen_for,
        ~guests.c.banned,
        *(~exists().where(column == guests.c.id) for column in _KEEP_A_GUEST),
    )
    if among is not None:
        query = query.where(guests.c.id.in_(among))
    return list(tx.run(query.limit(_EXPIRED_AT_ONCE)).scalars())


def expire(tx: Transaction, unseen_for: float, among: list[str]) -> int:
    """Delete those of these guests who are still idle."""
    tx.lock(*among)
    return tx.run(delete(guests).where(guests.c.id.in_(idle(tx, unseen_for, among)))).rowcount

"""What an operator can do about a guest. Running servers hear of it from the next sweep."""

from typing import NamedTuple

from sqlalchemy import select

from cribbage.store import schema
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NotFound,
)
from cribbage.store.lobby import presence
from cribbage.store.players import guests, renaming
from cribbage.store.players.names import name_key, search_key

_G, _P = schema.guests.c, schema.presence.c


class Found(NamedTuple):
    id: str
    name: str
    present: bool
    banned: bool
    seen_at: float


def search(tx: Transaction, text: str) -> list[Found]:
    """Guests with this id, or with this in their name; the latest seen first."""
    query = select(_G.id, _G.name, _P.name.label("shown"), _G.banned, _G.seen_at)
    rows = tx.run(query.outerjoin(schema.presence).order_by(_G.seen_at.desc()))
    key = search_key(text)
    return [
        Found(row.id, row.shown or row.name, row.shown is not None, row.banned, row.seen_at)
        for row in rows
        if row.id == text or key in search_key(row.shown or row.name)
    ]


def one(tx: Transaction, text: str) -> Found:
    """By id, or by a name that only one guest has."""
    found = search(tx, text)
    exact = [g for g in found if g.id == text] or [
        g for g in found if name_key(g.name) == name_key(text)
    ]
    if not exact:
        raise NotFound(f"no guest has the id or name {text!r}")
    if len(exact) > 1:
        raise NotFound(f"{len(exact)} guests are called {text!r}: give an id instead")
    return exact[0]


def rename(tx: Transaction, guest_id: str, name: str) -> None:
    renaming.rename(tx, guest_id, name)
    guests.change(tx, guest_id, edited=True)


def ban(tx: Transaction, guest_id: str, banned: bool) -> None:
    guests.change(tx, guest_id, banned=banned, edited=True)


def announce(tx: Transaction, guest_id: str) -> None:
    guests.change(tx, guest_id, edited=False)
    presence.announce(tx, guest_id)

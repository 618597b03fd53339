"""The list of those present, under the names that others see. No two of those are the same."""

from dataclasses import dataclass
from itertools import chain, count
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import bindparam, func, select

from cribbage.store.db.transaction import AnyRow, Notification, Transaction
from cribbage.store.players.names import name_key, numbered, search_key
from cribbage.store.schema import guests, presence

Why: TypeAlias = Literal["declined", "withdrawn", "lapsed", "gone"]

LISTED = 50

_ENTRY = select(presence).where(presence.c.guest_id == bindparam("id"))
_OWN_NAME = select(guests.c.name).where(guests.c.id == bindparam("id"))
_HOLDER = select(presence.c.guest_id).where(presence.c.name_key == bindparam("key"))


class Listed(NamedTuple):
    id: str
    name: str
    playing: bool


@dataclass(frozen=True, slots=True)
class Listing:
    players: tuple[Listed, ...]
    free: int
    playing: int


def entry(tx: Transaction, guest_id: str) -> AnyRow | None:
    """This guest's row of `presence`, if they are present."""
    return tx.row(_ENTRY, id=guest_id)


def name_of(tx: Transaction, guest_id: str) -> str:
    """As others see it."""
    row = entry(tx, guest_id) or tx.row(_OWN_NAME, id=guest_id)
    return row.name if row else ""


def tell(tx: Transaction, guest_id: str, why: Why, *, by: str) -> None:
    """Say why something that this guest was waiting on has gone."""
    tx.notifications.append(Notification("notice", guest_id, (why, by, name_of(tx, by))))


def search(tx: Transaction, text: str) -> Listing:
    """The latest arrivals, oldest first so that rows do not move under a finger."""
    query = select(presence.c.guest_id, presence.c.name, presence.c.playing)
    if key := search_key(text):
        query = query.where(presence.c.search_key.contains(key, autoescape=True))
    players: list[Listed] = []
    for playing in (False, True):
        newest = query.filter_by(playing=playing).order_by(presence.c.joined.desc())
        players += (Listed(*row) for row in tx.run(newest.limit(LISTED - len(players))).all()[::-1])
    counted = select(presence.c.playing, func.count()).group_by(presence.c.playing)
    totals = {row[0]: row[1] for row in tx.run(counted)}
    return Listing(tuple(players), totals.get(False, 0), totals.get(True, 0))


def is_taken(tx: Transaction, name: str, guest_id: str) -> bool:
    holder = tx.row(_HOLDER, key=name_key(name))
    return holder is not None and holder.guest_id != guest_id


def free_name(tx: Transaction, guest_id: str, name: str) -> str:
    choices = chain([name], (numbered(name, number) for number in count(2)))
    return next(choice for choice in choices if not is_taken(tx, choice, guest_id))

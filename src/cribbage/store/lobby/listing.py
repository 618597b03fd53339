"""The list of those present, under the names that others see. No two of those are the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import bindparam, func, select, update

from cribbage.store.db.transaction import AnyRow, Notification, Transaction, to_guest
from cribbage.store.db.writes import Work
from cribbage.store.players.names import name_key, numbered, search_key
from cribbage.store.schema import guests, presence, site

Why: TypeAlias = Literal["declined", "withdrawn", "lapsed", "gone"]

LISTED = 50
# With more present than this, only the sweeper counts them, once a second.
MOST_COUNTED = 5000

_ENTRY = select(presence).where(presence.c.guest_id == bindparam("id"))
_OWN_NAME = select(guests.c.name).where(guests.c.id == bindparam("id"))
_HOLDER = select(presence.c.guest_id).where(presence.c.name_key == bindparam("key"))
_NEWEST = (
    select(presence.c.guest_id, presence.c.name, presence.c.playing)
    .where(presence.c.playing == bindparam("playing"))
    .order_by(presence.c.joined.desc(), presence.c.guest_id)
    .limit(bindparam("most"))
)
_SOME = select(presence.c.playing).limit(bindparam("most")).subquery()
_COUNTS = select(func.count().filter(~_SOME.c.playing), func.count().filter(_SOME.c.playing))
_STORED_COUNTS = select(site.c.free, site.c.playing)


class Listed(NamedTuple):
    id: str
    name: str
    playing: bool


@dataclass(frozen=True, slots=True)
class Listing:
    search: str
    players: tuple[Listed, ...]
    free: int
    playing: int


def entry(tx: Transaction, guest_id: str) -> AnyRow | None:
    """This guest's row of `presence`, if they are present."""
    tx.lock(guest_id)
    return tx.row(_ENTRY, id=guest_id)


def name_of(tx: Transaction, guest_id: str) -> str:
    """As others see it."""
    row = entry(tx, guest_id) or tx.row(_OWN_NAME, id=guest_id)
    return row.name if row else ""


def tell(tx: Transaction, guest_id: str, why: Why, *, by: str) -> None:
    """Say why something that this guest was waiting on has gone."""
    tx.notifications.append(to_guest("notice", guest_id, why, by, name_of(tx, by)))


def search(tx: Transaction, texts: Sequence[str]) -> list[Listing]:
    free, playing = tx.run(_COUNTS, most=MOST_COUNTED).one()
    if free + playing == MOST_COUNTED:
        free, playing = tx.run(_STORED_COUNTS).one()
    found = {text: Listing(text, _latest(tx, search_key(text)), free, playing) for text in {*texts}}
    return [found[text] for text in texts]


def _latest(tx: Transaction, key: str) -> tuple[Listed, ...]:
    """The latest arrivals, oldest first so that rows do not move under a finger."""
    query = _NEWEST.where(presence.c.search_key.contains(key, autoescape=True)) if key else _NEWEST
    players: list[Listed] = []
    for playing in (False, True):
        if room := LISTED - len(players):
            rows = tx.run(query, playing=playing, most=room).all()
            players += (Listed(*row) for row in reversed(rows))
    return tuple(players)


def recount(tx: Transaction) -> list[Work]:
    """For the sweeper: the write that brings the stored counts up to date, if one is needed."""
    free, playing = tx.run(_COUNTS, most=2**31 - 1).one()
    # Begun early, so that they are right by the time that they are used.
    if free + playing < MOST_COUNTED / 2 or tx.run(_STORED_COUNTS).one() == (free, playing):
        return []
    return [partial(_store_counts, free=free, playing=playing)]


def _store_counts(tx: Transaction, free: int, playing: int) -> None:
    tx.lock("counts")
    tx.run(update(site), free=free, playing=playing)
    tx.notifications.append(Notification("lobby"))


def is_taken(tx: Transaction, name: str, guest_id: str) -> bool:
    key = name_key(name)
    tx.lock(f"name {key}")
    holder = tx.row(_HOLDER, key=key)
    return holder is not None and holder.guest_id != guest_id


def free_name(tx: Transaction, guest_id: str, name: str) -> str:
    choices = chain([name], (numbered(name, number) for number in count(2)))
    return next(choice for choice in choices if not is_taken(tx, choice, guest_id))

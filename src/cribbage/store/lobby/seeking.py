"""Find me a game: who is looking, calling two of them over, and their answers."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, delete, exists, func, insert, or_, select, update

from cribbage.competition import matchmaking
from cribbage.competition.ratings import NEWCOMER
from cribbage.competition.terms import Terms
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.db.writes import Work
from cribbage.store.errors import Unavailable
from cribbage.store.lobby import listing, seating
from cribbage.store.players import blocks
from cribbage.store.ratings import reading
from cribbage.store.schema import blocks as blocks_table
from cribbage.store.schema import pairings, presence, ratings

ANSWER_SECONDS = 30
APART_SECONDS = 5 * 60
TERMS = Terms(rated=True)
_PAIRED_AT_ONCE = 200

_P, _C, _B = presence.c, pairings.c, blocks_table.c
_IS_OPEN = _C.state != "declined"
_IS_CALLED = exists().where(_C.guest_id == _P.guest_id, _IS_OPEN)
_SEEKERS = (
    select(_P.guest_id, _P.seeking, func.coalesce(ratings.c.rating, NEWCOMER.rating))
    .outerjoin(ratings, ratings.c.guest_id == _P.guest_id)
    .where(_P.seeking.is_not(None), ~_IS_CALLED)
    .order_by(_P.seeking)
    .limit(_PAIRED_AT_ONCE)
)
_STILL_LOOKS = (
    exists().where(_P.guest_id == column, _P.seeking.is_not(None))
    for column in (_C.guest_id, _C.other_id)
)
_IS_BROKEN = and_(_IS_OPEN, ~and_(*_STILL_LOOKS))

ANY = exists().where(_P.seeking.is_not(None)) | exists().select_from(pairings)
"""Whether `due` has anything to look at."""


class Found(NamedTuple):
    id: str
    name: str
    rating: reading.Rated
    lapses: float
    accepted: bool


def start(tx: Transaction, guest_id: str) -> None:
    here = listing.entry(tx, guest_id)
    if here is None or here.playing:
        raise Unavailable("You must be in the lobby, and free to play.")
    if here.seeking is None:
        _set_seeking(tx, guest_id, tx.now)


def stop(tx: Transaction, guest_id: str) -> None:
    if call := _call_of(tx, guest_id):
        _end(tx, guest_id, call.other_id, "gone")
    _set_seeking(tx, guest_id, None)


def found_for(tx: Transaction, guest_id: str) -> Found | None:
    if call := _call_of(tx, guest_id):
        other, accepted = call.other_id, call.state == "accepted"
        return Found(
            other, listing.name_of(tx, other), reading.of(tx, other), call.lapses, accepted
        )
    return None


def answer(tx: Transaction, me: str, them: str, *, accept: bool) -> None:
    call = _call_of(tx, me)
    is_called = call is not None and call.other_id == them
    if not accept:
        if is_called:
            _end(tx, me, them, "declined")
            row = {"state": "declined", "lapses": tx.now + APART_SECONDS}
            tx.run(insert(pairings), guest_id=me, other_id=them, **row)
    elif not (is_called and _can_meet(tx, me, them)):
        raise Unavailable("That player is no longer waiting.")
    elif (theirs := _call_of(tx, them)) and theirs.state == "accepted":
        _forget(tx, me, them)
        seating.seat(tx, seating.in_chairs(tx, (them, me)), TERMS.between_people())
    else:
        tx.run(update(pairings).filter_by(guest_id=me, other_id=them), state="accepted")
        tx.notify_guests(me)


def count_for(tx: Transaction, guest_id: str) -> int:
    """The others who are looking, and whom this guest could play."""
    pairs = ((guest_id, _P.guest_id), (_P.guest_id, guest_id))
    blocked = (
        exists().where(_B.guest_id == a, _B.other_id == b, _B.kind == "block") for a, b in pairs
    )
    others = (_P.seeking.is_not(None), _P.guest_id != guest_id, ~or_(*blocked))
    return int(tx.run(select(func.count()).select_from(presence).where(*others)).scalar_one())


def due(tx: Transaction) -> Iterator[Work]:
    """For the sweeper."""
    for row in tx.run(select(pairings).where(or_(_C.lapses <= tx.now, _IS_BROKEN))).all():
        yield partial(_clear, me=row.guest_id, them=row.other_id)
    rows = tx.run(_SEEKERS).all()
    if len(rows) < 2:
        return
    blocked = select(_B.guest_id, _B.other_id).where(one_of(_B.guest_id), _B.kind == "block")
    declined = select(_C.guest_id, _C.other_id).where(one_of(_C.guest_id))
    ids = [row.guest_id for row in rows]
    apart = {frozenset(row) for query in (blocked, declined) for row in tx.run(query, ids=ids)}
    seekers = (matchmaking.Seeker(tx.now - since, guest, rating) for guest, since, rating in rows)
    for one, other in matchmaking.pairs(seekers, apart):
        yield partial(_call, one=one, other=other)


def _call(tx: Transaction, one: str, other: str) -> None:
    if _can_meet(tx, one, other) and not (_call_of(tx, one) or _call_of(tx, other)):
        _forget(tx, one, other)
        row = {"state": "called", "lapses": tx.now + ANSWER_SECONDS}
        both = ((one, other), (other, one))
        tx.run_each(insert(pairings), [row | {"guest_id": a, "other_id": b} for a, b in both])


def _clear(tx: Transaction, me: str, them: str) -> None:
    tx.lock(me, them)
    rows = {row.guest_id: row for row in tx.run(select(pairings).where(_between(me, them)))}
    if me not in rows or (rows[me].lapses > tx.now and _can_meet(tx, me, them)):
        return
    _forget(tx, me, them)
    for row in rows.values():
        if row.state == "accepted":
            why: listing.Why = "lapsed" if row.lapses <= tx.now else "gone"
            listing.tell(tx, row.guest_id, why, by=row.other_id)
        elif row.state == "called" and row.lapses <= tx.now:
            # They have wandered off, and must not keep the next player waiting too.
            _set_seeking(tx, row.guest_id, None)


def _end(tx: Transaction, me: str, them: str, why: listing.Why) -> None:
    _forget(tx, me, them)
    listing.tell(tx, them, why, by=me)


def _can_meet(tx: Transaction, *both: str) -> bool:
    entries = [listing.entry(tx, each) for each in both]
    return all(e and e.seeking is not None for e in entries) and not blocks.either_blocks(tx, *both)


def _call_of(tx: Transaction, guest_id: str) -> AnyRow | None:
    tx.lock(guest_id)
    own = select(pairings).where(_C.guest_id == guest_id, _IS_OPEN)
    return next(iter(tx.locked_rows(own, "other_id")), None)


def _between(one: str, other: str) -> ColumnElement[bool]:
    return and_(_C.guest_id.in_((one, other)), _C.other_id.in_((one, other)))


def _forget(tx: Transaction, one: str, other: str) -> None:
    tx.run(delete(pairings).where(_between(one, other)))
    tx.notify_guests(one, other)


def _set_seeking(tx: Transaction, guest_id: str, since: float | None) -> None:
    tx.lock(guest_id)
    tx.run(update(presence).filter_by(guest_id=guest_id), seeking=since)
    tx.notify_guests(guest_id)

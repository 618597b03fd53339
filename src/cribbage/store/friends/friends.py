"""Becoming friends, which both must ask for, and ceasing to be."""

import secrets

from sqlalchemy import and_, delete, exists, func, insert, or_, select

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, NotFound, PastLimit, Unavailable
from cribbage.store.players import blocks, guests
from cribbage.store.players.guests import Person
from cribbage.store.schema import friend_links, friends, seats

_F, _BACK = friends.c, friends.alias("back")

IS_MUTUAL = exists().where(_BACK.c.guest_id == _F.other_id, _BACK.c.other_id == _F.guest_id)
"""For a statement that reads `friends`."""


def are_friends(tx: Transaction, one: str, another: str) -> bool:
    tx.lock(one, another)
    mutual = select(_F.guest_id).filter_by(guest_id=one, other_id=another).where(IS_MUTUAL)
    return tx.row(mutual) is not None


def require_friends(tx: Transaction, me: str, them: str) -> None:
    if not are_friends(tx, me, them):
        raise NotAllowed("That is only for friends, and you are not friends yet.")


def add(tx: Transaction, me: str, them: str, most: int) -> None:
    """Ask someone whom you have played, or say yes to someone who has asked."""
    tx.lock(me, them)
    theirs = seats.alias()
    together = select(seats.c.seat).join(theirs, theirs.c.game_id == seats.c.game_id)
    together = together.where(seats.c.guest_id == me, theirs.c.guest_id == them)
    if not (_has_asked(tx, them, me) or tx.row(together.limit(1))):
        raise NotAllowed("You can add someone whom you have played, or who has sent you a link.")
    _ask(tx, me, them, most)


def add_by_link(tx: Transaction, me: str, code: str, most: int) -> None:
    """A link can be passed on, so its owner is still asked."""
    _ask(tx, me, owner_of_link(tx, code).id, most)


def remove(tx: Transaction, me: str, them: str) -> None:
    """Also declines a request, or takes one back."""
    tx.lock(me, them)
    pairs = (and_(_F.guest_id == a, _F.other_id == b) for a, b in ((me, them), (them, me)))
    if tx.run(delete(friends).where(or_(*pairs))).rowcount:
        guests.change_inbox(tx, me, them)


def everyone_linked_to(tx: Transaction, guest_id: str) -> set[str]:
    """Friends, and those on either end of a request."""
    rows = tx.run(select(friends).where(or_(_F.guest_id == guest_id, _F.other_id == guest_id)))
    return {each for row in rows for each in row} - {guest_id}


def link_of(tx: Transaction, guest_id: str, *, fresh: bool) -> str:
    """A `fresh` one puts the last out of use."""
    guests.require(tx, guest_id)
    if not fresh and (row := tx.row(select(friend_links).filter_by(guest_id=guest_id))):
        return str(row.code)
    code = secrets.token_hex(8)
    tx.run(delete(friend_links).filter_by(guest_id=guest_id))
    tx.run(insert(friend_links), guest_id=guest_id, code=code)
    return code


def owner_of_link(tx: Transaction, code: str) -> Person:
    for row in tx.locked_rows(select(friend_links).filter_by(code=code), "guest_id"):
        return Person(row.guest_id, guests.find(tx, row.guest_id).name)
    raise NotFound("That link is mistyped, or has been replaced. Please ask for a new one.")


def _ask(tx: Transaction, me: str, them: str, most: int) -> None:
    guests.require(tx, me)
    name = guests.find(tx, them).name
    if me == them:
        raise NotAllowed("That is you. Send the link to your friend.")
    if blocks.either_blocks(tx, me, them):
        raise Unavailable(f"{name} cannot be added.")
    if _has_asked(tx, me, them):
        return
    if tx.run(select(func.count()).where(_F.guest_id == me)).scalar_one() >= most:
        raise PastLimit(f"You can have up to {most} friends, with those whom you have asked.")
    tx.run(insert(friends), guest_id=me, other_id=them)
    guests.change_inbox(tx, me, them)


def _has_asked(tx: Transaction, asker: str, asked: str) -> bool:
    return tx.row(select(friends).filter_by(guest_id=asker, other_id=asked)) is not None

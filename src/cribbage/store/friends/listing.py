"""A guest's friends: who is here, and how their games have gone."""

from typing import NamedTuple

from sqlalchemy import exists, func, select

from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.friends.friends import IS_MUTUAL
from cribbage.store.games import active
from cribbage.store.games.games import ONLINE
from cribbage.store.players.guests import Person
from cribbage.store.schema import friends, games, guests, sockets, summaries

MOST_REQUESTS_SHOWN = 20

_F, _G = friends.c, guests.c
_MINE, _THEIRS = summaries.alias("mine"), summaries.alias("theirs")
_IS_PLAYING = exists().where(
    games.c.id == active.game_of_guest("online"), games.c.ended_at.is_(None)
)
_TALLIES = (
    select(
        _THEIRS.c.guest_id,
        func.count().filter(_MINE.c.outcome == 1, _THEIRS.c.outcome == -1),
        func.count().filter(_MINE.c.outcome == -1, _THEIRS.c.outcome == 1),
    )
    .join_from(_MINE, _THEIRS, _THEIRS.c.game_id == _MINE.c.game_id)
    .where(_MINE.c.opponent == ONLINE)
    .group_by(_THEIRS.c.guest_id)
)


class Friend(NamedTuple):
    id: str
    name: str
    here: bool
    playing: bool
    won: int
    lost: int


def friends_of(tx: Transaction, guest_id: str) -> tuple[Friend, ...]:
    """Those who are here come first."""
    here = exists().where(sockets.c.guest_id == _G.id)
    listed = select(_G.id, _G.name, here, _IS_PLAYING).join(friends, _F.other_id == _G.id)
    rows = tx.run(listed.where(_F.guest_id == guest_id, IS_MUTUAL)).all()
    if not rows:
        return ()
    own = _TALLIES.where(_MINE.c.guest_id == guest_id).having(one_of(_THEIRS.c.guest_id))
    tallies = {row[0]: row[1:] for row in tx.run(own, ids=[row.id for row in rows])}
    found = (Friend(*row, *tallies.get(row.id, (0, 0))) for row in rows)
    return tuple(sorted(found, key=lambda friend: (not friend.here, friend.name.casefold())))


def added_by(tx: Transaction, guest_id: str, *, mutual: bool) -> tuple[Person, ...]:
    named = select(_G.id, _G.name).join(friends, _F.other_id == _G.id).order_by(_G.name)
    rows = tx.run(named.where(_F.guest_id == guest_id, IS_MUTUAL if mutual else ~IS_MUTUAL))
    return tuple(Person(*row) for row in rows)


def requests_to(tx: Transaction, guest_id: str) -> tuple[Person, ...]:
    named = select(_G.id, _G.name).join(friends, _F.guest_id == _G.id).order_by(_G.name)
    asking = named.where(_F.other_id == guest_id, ~IS_MUTUAL, ~_G.banned)
    return tuple(Person(*row) for row in tx.run(asking.limit(MOST_REQUESTS_SHOWN)))

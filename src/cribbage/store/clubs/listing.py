"""A guest's clubs, as their inbox lists them."""

from typing import NamedTuple

from sqlalchemy import and_, bindparam, case, select

from cribbage.store.clubs.names import QUINCY
from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import club_games, club_members, club_nights, clubs

_M, _N, _G = club_members.c, club_nights.c, club_games.c
_OTHER = club_members.alias()
_IS_CALLED = and_(_G.night_id == _N.id, _G.lapses.is_not(None), _M.id.in_((_G.one, _G.two)))
_OWN = (
    select(clubs.c.id, clubs.c.name, _N.id, _G.number, _OTHER.c.name, _G.answered == _M.id)
    .join_from(club_members, clubs)
    .outerjoin(club_nights, and_(_N.club_id == clubs.c.id, ~_N.is_over))
    .outerjoin(club_games, _IS_CALLED)
    .outerjoin(_OTHER, _OTHER.c.id == case((_G.one == _M.id, _G.two), else_=_G.one))
    .where(_M.guest_id == bindparam("guest"), ~_M.is_removed)
    .order_by(_M.joined_at)
)


class Call(NamedTuple):
    night: str
    game: int
    opponent: str
    is_answered: bool


class Listed(NamedTuple):
    id: str
    name: str
    is_on: bool
    call: Call | None


def clubs_of(tx: Transaction, guest_id: str) -> tuple[Listed, ...]:
    found = []
    for club_id, name, night, game, opponent, is_answered in tx.run(_OWN, guest=guest_id):
        call = Call(night, game, opponent or QUINCY, bool(is_answered)) if game else None
        found.append(Listed(club_id, name, night is not None, call))
    return tuple(found)

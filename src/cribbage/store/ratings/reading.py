"""A guest's rating and its history, and the leaderboard."""

import time
from typing import NamedTuple

from sqlalchemy import select

from cribbage.competition.pace import DAY
from cribbage.competition.ratings import NEWCOMER, SETTLED_AFTER_GAMES
from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import guests, rating_changes, ratings

CHARTED = 200
LEADERS = 50
_LISTED_FOR_SECONDS = 180 * DAY

_R, _C = ratings.c, rating_changes.c


class Rated(NamedTuple):
    rating: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED_AFTER_GAMES


class Change(NamedTuple):
    game: str
    rated_at: float
    won: bool
    before: int
    after: int


class Leader(NamedTuple):
    id: str
    name: str
    rating: int
    games: int


def of(tx: Transaction, guest_id: str) -> Rated:
    row = tx.row(select(_R.rating, _R.games).filter_by(guest_id=guest_id))
    return Rated(round(row.rating), row.games) if row else Rated(round(NEWCOMER.rating), 0)


def changes(tx: Transaction, guest_id: str) -> tuple[Change, ...]:
    """The latest, oldest first."""
    own = select(rating_changes).filter_by(guest_id=guest_id).order_by(_C.rated_at.desc())
    return tuple(
        Change(row.game_id, row.rated_at, row.won, round(row.before), round(row.after))
        for row in reversed(tx.run(own.limit(CHARTED)).all())
    )


def leaders(tx: Transaction) -> tuple[Leader, ...]:
    settled = (
        select(guests.c.id, guests.c.name, _R.rating, _R.games)
        .join_from(ratings, guests)
        .where(_R.games >= SETTLED_AFTER_GAMES, ~guests.c.banned)
        .where(_R.rated_at > time.time() - _LISTED_FOR_SECONDS)
    )
    rows = tx.run(settled.order_by(_R.rating.desc(), _R.guest_id).limit(LEADERS))
    return tuple(Leader(row.id, row.name, round(row.rating), row.games) for row in rows)

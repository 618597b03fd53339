"""A guest's practice: their own mistakes, which come back until learnt, and their daily answers."""

import secrets
import time
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from sqlalchemy import JSON, bindparam, delete, func, insert, select, text, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    NotFound,
)
from cribbage.store.schema import daily_answers, daily_sets, puzzles

DailyKind: TypeAlias = Literal["discards", "pegging", "endgame"]

DAILY_PUZZLES = 5
DAILY_NUMBERS: dict[DailyKind, range] = {
    "discards": range(DAILY_PUZZLES),
    "pegging": range(5, 8),
    "endgame": range(8, 11),
}
"""Under which each kind's answers are stored."""
MOST_KEPT = 100
_DAY = 24 * 60 * 60
_WAITS = (10 * 60, 2 * _DAY, 7 * _DAY)
"""Until a puzzle comes back, by its right answers in a row. After one more it is learnt."""

_P, _D = puzzles.c, daily_answers.c
_KEEP_SET = text(
    "INSERT INTO daily_sets (day, kind, positions) VALUES (:day, :kind, :positions)"
    " ON CONFLICT DO NOTHING"
).bindparams(bindparam("positions", type_=JSON))


class StoredPlay(TypedDict):
    mine: bool
    card: str


class StoredPosition(TypedDict):
    """What the player knew. Every release must read what any earlier one wrote."""

    dealer: bool
    scores: list[int]
    hand: list[str]
    discards: list[str]
    starter: str | None
    plays: list[StoredPlay]
    pile: list[str]


class Mistake(NamedTuple):
    position: StoredPosition
    chosen: str


class Kept(NamedTuple):
    id: str
    game_id: str
    ended_at: float
    position: StoredPosition
    chosen: str
    solved: int
    due_at: float


_KEPT = select(*(_P[name] for name in Kept._fields))


def add(
    tx: Transaction, guest_id: str, game_id: str, ended_at: float, mistakes: Sequence[Mistake]
) -> None:
    for mistake in mistakes:
        keys = {"guest_id": guest_id, "id": secrets.token_hex(8), "game_id": game_id}
        tx.run(insert(puzzles), **keys, **mistake._asdict(), ended_at=ended_at, solved=0, due_at=0)
    _keep_the_latest(tx, guest_id)


def move(tx: Transaction, guest_id: str, into: str) -> None:
    """Each goes with its right answers so far."""
    tx.run(update(puzzles).where(_P.guest_id == guest_id).values(guest_id=into))
    _keep_the_latest(tx, into)


def _keep_the_latest(tx: Transaction, guest_id: str) -> None:
    own = _P.guest_id == guest_id
    newest = select(_P.id).where(own).order_by(_P.ended_at.desc(), _P.id).limit(MOST_KEPT)
    tx.run(delete(puzzles).where(own, _P.id.not_in(newest)))


def kept(tx: Transaction, guest_id: str) -> list[Kept]:
    own = _KEPT.filter_by(guest_id=guest_id).order_by(_P.ended_at.desc(), _P.id)
    return [Kept(*row) for row in tx.run(own)]


def waiting(tx: Transaction, guest_id: str) -> tuple[list[Kept], int]:
    """Those that are due, the latest game's first, and how many more will come back later."""
    own, now = kept(tx, guest_id), time.time()
    due = [puzzle for puzzle in own if puzzle.due_at <= now]
    return due, len(own) - len(due)


def find(tx: Transaction, guest_id: str, puzzle_id: str) -> Kept:
    row = tx.row(_KEPT.filter_by(guest_id=guest_id, id=puzzle_id))
    if row is None:
        raise NotFound("You have no such puzzle.")
    return Kept(*row)


def note_answer(tx: Transaction, guest_id: str, puzzle_id: str, *, right: bool) -> None:
    """An answer given before the puzzle is due again counts for nothing."""
    tx.lock(guest_id)
    puzzle, now = find(tx, guest_id, puzzle_id), time.time()
    if puzzle.due_at > now:
        return
    solved = puzzle.solved + 1 if right else 0
    key = {"guest_id": guest_id, "id": puzzle_id}
    if solved < len(_WAITS):
        tx.run(update(puzzles).filter_by(**key), solved=solved, due_at=now + _WAITS[solved])
    else:
        tx.run(delete(puzzles).filter_by(**key))


def daily_set(tx: Transaction, day: date, kind: DailyKind) -> list[StoredPosition] | None:
    row = tx.row(select(daily_sets.c.positions).filter_by(day=day.isoformat(), kind=kind))
    return row.positions if row else None


def keep_daily_set(
    tx: Transaction, day: date, kind: DailyKind, positions: list[StoredPosition]
) -> list[StoredPosition]:
    """Gives the set that stands, which is another server's if that came first."""
    tx.run(_KEEP_SET, day=day.isoformat(), kind=kind, positions=positions)
    return daily_set(tx, day, kind) or positions


def daily_marks(tx: Transaction, guest_id: str, day: date) -> dict[int, str]:
    own = select(_D.number, _D.mark).filter_by(guest_id=guest_id, day=day.isoformat())
    return {row.number: row.mark for row in tx.run(own)}


def note_daily(tx: Transaction, guest_id: str, day: date, number: int, mark: str) -> None:
    """The first answer stands."""
    tx.lock(guest_id)
    if number not in daily_marks(tx, guest_id, day):
        key = {"guest_id": guest_id, "day": day.isoformat(), "number": number}
        tx.run(insert(daily_answers), **key, mark=mark)


def days_running(tx: Transaction, guest_id: str, day: date, kind: DailyKind = "discards") -> int:
    """Days in a row with the whole set answered, up to this one or the day before."""
    numbers = DAILY_NUMBERS[kind]
    own = select(_D.day).where(_D.guest_id == guest_id, _D.number.in_(numbers))
    done = set(tx.run(own.group_by(_D.day).having(func.count() == len(numbers))).scalars())
    last = day if day.isoformat() in done else day - timedelta(1)
    return next(n for n in range(len(done) + 1) if (last - timedelta(n)).isoformat() not in done)

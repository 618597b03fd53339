"""What grading a guest's finished games leaves behind: their skill, and tallies of their cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, func, insert, select, text, update

from cribbage.rules.variants import USUAL, Variant
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.games.filters import STILL_IN_PLAY, is_of
from cribbage.store.learning import puzzles
from cribbage.store.schema import grades, summaries, tallies

ENGINE = 2
"""Raise it when master's figures change. Grades from an earlier one stand until they are redone."""

_STRETCHES = 20
_LATELY = 10
_PARTS = ("discards", "plays")
_MEASURES = ("made", "sound", "weight")
_SUMMED = [f"{part}_{what}" for part in _PARTS for what in _MEASURES]

_S, _G = summaries.c, grades.c
GRADE_OF_SUMMARY = and_(*(_S[key] == _G[key] for key in ("guest_id", "ended_at", "game_id")))
_UNGRADED = (
    select(_S.game_id, _S.ended_at)
    .outerjoin(grades, GRADE_OF_SUMMARY)
    .where(_S.guest_id == bindparam("guest"), func.coalesce(_G.engine, 0) < ENGINE)
    .where(~STILL_IN_PLAY)
)
_ADD_TO_TALLY = text(
    "INSERT INTO tallies (guest_id, online, mine, measure, draws, seen, mean, variance)"
    " VALUES (:guest, :online, :mine, :measure, :draws, :seen, :mean, :variance)"
    " ON CONFLICT (guest_id, online, mine, measure) DO UPDATE SET"
    " draws = tallies.draws + excluded.draws, seen = tallies.seen + excluded.seen,"
    " mean = tallies.mean + excluded.mean, variance = tallies.variance + excluded.variance"
)


@dataclass(frozen=True, slots=True)
class Choices:
    """Unforced choices that were neither hinted nor redone."""

    made: int = 0
    sound: int = 0
    """The best, or a near-tie with it."""
    weight: float = 0.0
    """The chance to win that they gave up in all, each as it would be in an even game."""


class Dealt(NamedTuple):
    online: bool
    mine: bool
    measure: str
    draws: int = 0
    seen: int = 0
    mean: float = 0.0
    variance: float = 0.0


class Graded(NamedTuple):
    discards: Choices = Choices()
    plays: Choices = Choices()
    dealt: tuple[Dealt, ...] = ()
    mistakes: tuple[puzzles.Mistake, ...] = ()


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some games in a row."""

    games: int
    ended_at: float
    discards: Choices
    plays: Choices


@dataclass(frozen=True, slots=True)
class Skill:
    stretches: tuple[Stretch, ...]
    """Every graded game, oldest first, in up to 20 equal stretches."""
    lately: Stretch | None
    """The last ten games."""
    ungraded: int
    """Games still to be graded. Ask again until there are none."""
    outdated: int
    """Games whose grades are an earlier engine's."""


def next_ungraded(tx: Transaction, guest_id: str) -> str | None:
    row = tx.row(_UNGRADED.order_by(_S.ended_at.desc()).limit(1), guest=guest_id)
    return row.game_id if row else None


def count_ungraded(tx: Transaction, guest_id: str, variant: Variant = USUAL) -> int:
    finished, graded = (
        select(func.count()).where(table.c.guest_id == guest_id, is_of(table, variant))
        for table in (summaries, grades)
    )
    if variant.seats > 2:
        finished = finished.where(~STILL_IN_PLAY)
    waiting = select(finished.scalar_subquery() - graded.scalar_subquery())
    count: int = tx.run(waiting).scalar_one()
    return count


def count_other_games(tx: Transaction, guest_id: str) -> int:
    """Those that the tallies leave out, as they are not the usual game."""
    others = select(func.count()).where(_S.guest_id == guest_id, ~is_of(summaries, USUAL))
    count: int = tx.run(others).scalar_one()
    return count


def save(tx: Transaction, guest_id: str, game_id: str, graded: Graded) -> None:
    """Does nothing if another server got there first, or the game has been erased since."""
    tx.lock(guest_id)
    summary = tx.row(select(summaries).filter_by(game_id=game_id, guest_id=guest_id))
    if summary is None:
        return
    key = {"guest_id": guest_id, "ended_at": summary.ended_at, "game_id": game_id}
    sums = (n for c in (graded.discards, graded.plays) for n in (c.made, c.sound, c.weight))
    figures = dict(zip(_SUMMED, sums, strict=True), engine=ENGINE)
    if tx.row(select(_G.game_id).filter_by(**key)):
        # Its cards are tallied already, and its puzzles may be half learnt.
        tx.run(update(grades).filter_by(**key).where(_G.engine < ENGINE).values(figures))
        return
    tx.run(insert(grades), **key, **figures, game=summary.game, target=summary.target)
    _add_to_tallies(tx, guest_id, graded.dealt)
    puzzles.add(tx, guest_id, game_id, summary.ended_at, graded.mistakes)


def skill(tx: Transaction, guest_id: str, variant: Variant = USUAL) -> Skill:
    has_choices = _G.discards_made + _G.plays_made > 0
    own = select(grades).where(_G.guest_id == guest_id, is_of(grades, variant), has_choices)
    numbered = own.add_columns(func.ntile(_STRETCHES).over(order_by=_G.ended_at).label("stretch"))
    over_time, latest = (
        query.subquery() for query in (numbered, own.order_by(_G.ended_at.desc()).limit(_LATELY))
    )
    by_stretch, lately = (
        select(
            func.count().label("games"),
            func.max(of.c.ended_at).label("ended_at"),
            *(func.sum(of.c[name]).label(name) for name in _SUMMED),
        )
        for of in (over_time, latest)
    )
    rows = tx.run(by_stretch.group_by(over_time.c.stretch).order_by(over_time.c.stretch)).all()
    recent, outdated = tx.run(lately).one(), select(func.count()).where(_G.engine < ENGINE)
    return Skill(
        tuple(map(_stretch, rows)),
        _stretch(recent) if recent.games else None,
        count_ungraded(tx, guest_id, variant),
        tx.run(outdated.where(_G.guest_id == guest_id, is_of(grades, variant))).scalar_one(),
    )


def dealt(tx: Transaction, guest_id: str) -> list[Dealt]:
    own = select(*(tallies.c[name] for name in Dealt._fields)).filter_by(guest_id=guest_id)
    return [Dealt(*row) for row in tx.run(own)]


def move_tallies(tx: Transaction, guest_id: str, into: str) -> None:
    """A game between the two then counts from both seats, which favours neither side."""
    _add_to_tallies(tx, into, dealt(tx, guest_id))
    tx.run(delete(tallies).filter_by(guest_id=guest_id))


def _add_to_tallies(tx: Transaction, guest_id: str, more: Sequence[Dealt]) -> None:
    if more:
        tx.run_each(_ADD_TO_TALLY, [{"guest": guest_id, **each._asdict()} for each in more])


def _stretch(row: AnyRow) -> Stretch:
    discards, plays = (
        Choices(**{what: getattr(row, f"{part}_{what}") for what in _MEASURES}) for part in _PARTS
    )
    return Stretch(games=row.games, ended_at=row.ended_at, discards=discards, plays=plays)

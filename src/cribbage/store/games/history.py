"""A guest's finished games, listed."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import func, select, tuple_

from cribbage.store.db.transaction import Transaction
from cribbage.store.games.summary import is_forfeit
from cribbage.store.learning.grades import GRADE_OF_SUMMARY
from cribbage.store.schema import games, grades, seats, summaries

PAGE = 20
AT_ONCE = 20
"""Games changed in one transaction, so that no move waits long for the writer."""
FORMER_GUEST = "A former guest"

_S, _G = summaries.c, grades.c
_OUTCOMES: dict[int, Literal["won", "lost", "abandoned"]] = {1: "won", -1: "lost", 0: "abandoned"}


@dataclass(frozen=True, slots=True)
class PastGame:
    id: str
    ended_at: float
    opponent: str
    """Quincy's level, or `online`."""
    name: str
    """The opponent's."""
    outcome: Literal["won", "lost", "abandoned"]
    skunk: bool
    forfeit: bool
    aided: bool
    on_device: bool
    mine: int
    theirs: int
    choices: int | None
    sound: int | None
    """Unaided choices, and how many of them were sound. Null until the game is graded."""


@dataclass(frozen=True, slots=True)
class PastGames:
    games: tuple[PastGame, ...]
    """Newest first, 20 to a page."""
    total: int


def past_games(tx: Transaction, guest_id: str, page: int) -> PastGames:
    own = _S.guest_id == guest_id
    choices = (_G.discards_made + _G.plays_made).label("choices")
    sound = (_G.discards_sound + _G.plays_sound).label("sound")
    on_device = select(games.c.on_device).where(games.c.id == _S.game_id).label("on_device")
    columns = select(summaries, choices, sound, on_device)
    listed = columns.outerjoin(grades, GRADE_OF_SUMMARY).where(own)
    newest = listed.order_by(_S.ended_at.desc(), _S.game_id.desc())
    rows = tx.run(newest.limit(PAGE).offset(page * PAGE)).all()
    others = select(seats.c.game_id, seats.c.name).where(
        seats.c.game_id.in_([row.game_id for row in rows]),
        seats.c.guest_id.is_distinct_from(guest_id),
    )
    names = {row.game_id: row.name for row in tx.run(others)}
    found = (
        PastGame(
            id=row.game_id,
            ended_at=row.ended_at,
            opponent=row.opponent,
            name=names.get(row.game_id, FORMER_GUEST),
            outcome=_OUTCOMES[row.outcome],
            skunk=bool(row.skunk),
            forfeit=is_forfeit(row),
            aided=bool(row.aided),
            on_device=row.on_device,
            mine=row.mine,
            theirs=row.theirs,
            choices=row.choices,
            sound=row.sound,
        )
        for row in rows
    )
    return PastGames(tuple(found), count(tx, guest_id))


def count(tx: Transaction, guest_id: str) -> int:
    total: int = tx.run(select(func.count()).where(_S.guest_id == guest_id)).scalar_one()
    return total


def finished_after(
    tx: Transaction, guest_id: str, after: tuple[float, str]
) -> list[tuple[float, str]]:
    """When each of the next few games ended, and its id."""
    key = (_S.ended_at, _S.game_id)
    later = select(*key).where(_S.guest_id == guest_id, tuple_(*key) > after)
    return [(row[0], row[1]) for row in tx.run(later.order_by(*key).limit(AT_ONCE))]

"""A guest's finished games: listing them, and erasing them."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import and_, delete, func, select, tuple_, update

from cribbage.store import guests, matches
from cribbage.store.grades import GRADE_OF_SUMMARY
from cribbage.store.learning_schema import daily_answers, grades, imports, puzzles, tallies
from cribbage.store.schema import games, seats, summaries
from cribbage.store.transaction import Transaction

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
    aided: bool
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
    listed = select(summaries, choices, sound).outerjoin(grades, GRADE_OF_SUMMARY).where(own)
    newest = listed.order_by(_S.ended_at.desc(), _S.game_id.desc())
    rows = tx.run(newest.limit(PAGE).offset(page * PAGE)).all()
    others = select(seats.c.game_id, seats.c.name).where(
        seats.c.game_id.in_([row.game_id for row in rows]),
        seats.c.guest_id.is_distinct_from(guest_id),
    )
    names = {row.game_id: row.name for row in tx.run(others)}
    found = (
        PastGame(
            *(row.game_id, row.ended_at, row.opponent, names.get(row.game_id, FORMER_GUEST)),
            *(_OUTCOMES[row.outcome], bool(row.skunk), bool(row.aided)),
            *(row.mine, row.theirs, row.choices, row.sound),
        )
        for row in rows
    )
    return PastGames(tuple(found), tx.run(select(func.count()).where(own)).scalar_one())


def finished_after(
    tx: Transaction, guest_id: str, after: tuple[float, str]
) -> list[tuple[float, str]]:
    """When each of the next few games ended, and its id."""
    key = (_S.ended_at, _S.game_id)
    later = select(*key).where(_S.guest_id == guest_id, tuple_(*key) > after)
    return [(row[0], row[1]) for row in tx.run(later.order_by(*key).limit(AT_ONCE))]


def is_in_play(tx: Transaction, game_id: str | None) -> bool:
    return tx.row(select(games.c.id).filter_by(id=game_id, ended_at=None)) is not None


def is_in_a_match(tx: Transaction, guest_id: str) -> bool:
    return is_in_play(tx, guests.find(tx, guest_id).match_game)


def get_up(tx: Transaction, guest_id: str) -> None:
    """Take a guest away from the tables whose games are over."""
    guest = guests.find(tx, guest_id)
    if guest.quincy_game and not is_in_play(tx, guest.quincy_game):
        guests.change(tx, guest_id, quincy_game=None)
    if guest.match_game and not is_in_play(tx, guest.match_game):
        matches.leave(tx, guest.match_game, guest_id)


def erase_some(tx: Transaction, guest_id: str) -> bool:
    """Call until it answers False. A game at whose table the guest still sits is left alone.

    An online opponent keeps their copy of a game, without this guest's name.
    """
    guest = guests.find(tx, guest_id)
    current = list(filter(None, (guest.quincy_game, guest.match_game)))
    own = seats.c.guest_id == guest_id
    some = select(seats.c.game_id).where(own, seats.c.game_id.not_in(current)).limit(AT_ONCE)
    if ids := list(tx.run(some).scalars()):
        sat = update(seats).where(own, seats.c.game_id.in_(ids))
        tx.run(sat.values(guest_id=None, name=FORMER_GUEST))
        ended = select(_S.ended_at).where(_S.game_id.in_(ids))
        for table in (grades, summaries):
            key = and_(table.c.guest_id == guest_id, table.c.ended_at.in_(ended))
            tx.run(delete(table).where(key, table.c.game_id.in_(ids)))
        kept = select(seats).where(seats.c.game_id == games.c.id, seats.c.guest_id.is_not(None))
        tx.run(delete(games).where(games.c.id.in_(ids), ~kept.exists()))
        return True
    own = imports.c.guest_id == guest_id
    some = select(imports.c.id).where(own).limit(10 * AT_ONCE)
    if tx.run(delete(imports).where(own, imports.c.id.in_(some))).rowcount:
        return True
    # The tallies are sums over the grades, so they go together.
    for table in (grades, tallies, puzzles, daily_answers):
        tx.run(delete(table).filter_by(guest_id=guest_id))
    return False


def forget_erased(tx: Transaction) -> None:
    """SQLite's log still holds the pages as they were. Run as a read: it takes its own lock."""
    if tx.connection.dialect.name == "sqlite":
        tx.connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()

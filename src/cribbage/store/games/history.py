"""A guest's finished games, listed."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import func, select, tuple_

from cribbage.competition.match import Match
from cribbage.competition.stored import read_match
from cribbage.rules.seats import BySeat, BySide, Seat, left_of
from cribbage.rules.variants import Variant, variant_named
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.games.filters import STILL_IN_PLAY, is_of
from cribbage.store.games.summary import is_forfeit, scores_by_side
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
    """`protocol.history.PastGame` says what each field means."""

    id: str
    ended_at: float
    opponent: str
    name: str
    outcome: Literal["won", "lost", "abandoned"]
    skunk: bool
    forfeit: bool
    aided: bool
    on_device: bool
    mine: int
    theirs: int
    choices: int | None
    sound: int | None
    game: str
    target: int
    players: BySeat[str]
    seat: Seat
    scores: BySide[int]
    match: Match | None
    in_play: bool


@dataclass(frozen=True, slots=True)
class PastGames:
    games: tuple[PastGame, ...]
    """Newest first, 20 to a page."""
    total: int


def past_games(tx: Transaction, guest_id: str, page: int, only: Variant | None = None) -> PastGames:
    own = (_S.guest_id == guest_id, is_of(summaries, only))
    choices = (_G.discards_made + _G.plays_made).label("choices")
    sound = (_G.discards_sound + _G.plays_sound).label("sound")
    listed = select(summaries, choices, sound).outerjoin(grades, GRADE_OF_SUMMARY).where(*own)
    newest = listed.order_by(_S.ended_at.desc(), _S.game_id.desc())
    rows = tx.run(newest.limit(PAGE).offset(page * PAGE)).all()
    seated = select(seats, games.c.on_device, games.c.match, games.c.ended_at).join(games)
    tables = defaultdict(list)
    on_page = seats.c.game_id.in_([row.game_id for row in rows])
    for chair in tx.run(seated.where(on_page).order_by(seats.c.seat)):
        tables[chair.game_id].append(chair)
    return PastGames(
        tuple(_listed(row, tables[row.game_id]) for row in rows),
        tx.run(select(func.count()).where(*own)).scalar_one(),
    )


def _listed(row: AnyRow, chairs: list[AnyRow]) -> PastGame:
    """A game whose chairs or match are damaged is still listed, as its summary is whole."""
    variant = variant_named(row.game, row.target)
    names = {chair.seat: chair.name for chair in chairs}
    players = tuple(names.get(seat, FORMER_GUEST) for seat in range(variant.seats))
    own = next((chair for chair in chairs if chair.guest_id == row.guest_id), None)
    seat, match = own.seat if own else 0, None
    with suppress(ValueError):
        match = read_match(own.match if own else None, variant.sides)
    return PastGame(
        id=row.game_id,
        ended_at=row.ended_at,
        opponent=row.opponent,
        name=players[left_of(seat, variant.seats)],
        outcome=_OUTCOMES[row.outcome],
        skunk=bool(row.skunk),
        forfeit=is_forfeit(row),
        aided=bool(row.aided),
        on_device=bool(own and own.on_device),
        mine=row.mine,
        theirs=row.theirs,
        choices=row.choices,
        sound=row.sound,
        game=row.game,
        target=row.target,
        players=players,
        seat=seat,
        scores=scores_by_side(row, variant.side_of(seat)),
        match=match,
        in_play=own is not None and own.ended_at is None,
    )


def count_finished(tx: Transaction, guest_id: str) -> int:
    finished = select(func.count()).where(_S.guest_id == guest_id, ~STILL_IN_PLAY)
    total: int = tx.run(finished).scalar_one()
    return total


def finished_after(
    tx: Transaction, guest_id: str, after: tuple[float, str]
) -> list[tuple[float, str]]:
    """When each of the next few games ended for this guest, and its id."""
    key = (_S.ended_at, _S.game_id)
    later = select(*key).where(_S.guest_id == guest_id, tuple_(*key) > after, ~STILL_IN_PLAY)
    return [(row[0], row[1]) for row in tx.run(later.order_by(*key).limit(AT_ONCE))]

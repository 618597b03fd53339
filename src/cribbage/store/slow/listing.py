"""A guest's slow games, listed without replaying any."""

from collections import defaultdict
from contextlib import suppress
from typing import Literal, NamedTuple

from sqlalchemy import bindparam, select

from cribbage.rules.cards import Card
from cribbage.rules.log_format import read_rules
from cribbage.rules.seats import BySeat, BySide, Seat
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.schema import games, seats, slow_games, slow_seats

_S = slow_seats.c
_OWN = (_S.guest_id == bindparam("guest"), _S.listed)
_LISTED = (
    select(slow_seats, *slow_games.c["scores", "moved_at", "next_game"], games.c.rules)
    .join_from(slow_seats, games)
    .join(slow_games)
    .where(*_OWN)
)
_NAMES = select(seats.c.game_id, seats.c.name).where(one_of(seats.c.game_id)).order_by(seats.c.seat)
IN_PLAY = select(_S.game_id).where(*_OWN, _S.dealt != "")
_ORDER = ("your_turn", "over", "waiting")


class Listed(NamedTuple):
    """`protocol.slow.ListedGame` says what each field means."""

    id: str
    state: Literal["your_turn", "over", "waiting"]
    game: str
    target: int
    players: BySeat[str]
    seat: Seat
    scores: BySide[int]
    seconds: float | None
    is_urgent: bool
    has_note: bool
    moved_at: float


def games_of(tx: Transaction, guest_id: str) -> tuple[Listed, ...]:
    """Their turns first, the most pressing at the top."""
    rows = tx.run(_LISTED, guest=guest_id).all()
    ids = [row.game_id for row in rows]
    names = defaultdict(list)
    for game_id, name in tx.run(_NAMES, ids=ids) if ids else ():
        names[game_id].append(name)
    # A match is listed once. Opening its new game shows the end of the last one first.
    shown = (row for row in rows if row.next_game not in ids)
    listed = []
    for row in shown:
        # One damaged game must not hide the rest.
        with suppress(ValueError):
            listed.append(_listed(row, tuple(names[row.game_id]), tx.now))
    return tuple(
        sorted(listed, key=lambda g: (_ORDER.index(g.state), not g.is_urgent, g.moved_at, g.id))
    )


def in_play(tx: Transaction, guest_id: str) -> list[str]:
    return list(tx.run(IN_PLAY, guest=guest_id).scalars())


def is_slow(tx: Transaction, game_id: str) -> bool:
    return tx.row(select(slow_games.c.game_id).filter_by(game_id=game_id)) is not None


def if_end_unseen(tx: Transaction, game_id: str | None, seat: Seat) -> str | None:
    return tx.run(select(_S.game_id).filter_by(game_id=game_id, seat=seat, listed=True)).scalar()


def hands_held(tx: Transaction, guest_id: str) -> list[tuple[Card, ...]]:
    """The cards dealt to this guest in each deal that is still being played."""
    dealt = tx.run(IN_PLAY.with_only_columns(_S.dealt), guest=guest_id).scalars()
    return [tuple(map(Card, cards.split())) for cards in dealt]


def _listed(row: AnyRow, names: BySeat[str], now: float) -> Listed:
    variant = read_rules(row.rules).variant
    return Listed(
        id=row.game_id,
        state="your_turn" if row.asked is not None else "waiting" if row.dealt else "over",
        game=variant.game,
        target=variant.target,
        players=names,
        seat=row.seat,
        scores=tuple(row.scores),
        seconds=None if row.due is None else max(row.due - now, 0),
        is_urgent=row.due is not None and row.warns is None,
        has_note=row.has_note,
        moved_at=row.moved_at,
    )

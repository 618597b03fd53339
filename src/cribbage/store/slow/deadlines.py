"""The warnings and forfeits of slow games."""

import logging

from sqlalchemy import bindparam, select, union

from cribbage.rules.actions import Abandon, Action, Forfeit
from cribbage.rules.seats import Seat
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGame, UnreadableGame
from cribbage.store.players import guests
from cribbage.store.push import queue
from cribbage.store.schema import slow_seats
from cribbage.store.slow import moves
from cribbage.store.slow.table import SlowTable

log = logging.getLogger("cribbage")

_AT_ONCE = 100

_S = slow_seats.c
_SOME = (
    select(_S.game_id).where(time <= bindparam("now")).order_by(time).limit(_AT_ONCE).subquery()
    for time in (_S.warns, _S.due)
)
_DUE = union(*(select(some) for some in _SOME))


def due(tx: Transaction) -> list[str]:
    return list(tx.run(_DUE, now=tx.now).scalars())


def enforce(tx: Transaction, game_id: str) -> None:
    try:
        table = SlowTable(tx, game_id)
    except NoSuchGame:
        return
    except UnreadableGame:
        log.error("Game %s cannot be read, and is set aside.", game_id)
        moves.set_aside(tx, game_id)
        return
    late = []
    for seat, row in table.seats.items():
        if row.warns is not None and row.warns <= tx.now:
            table.change_seat(seat, warns=None)
            queue.add(tx, row.guest_id, game_id)
            guests.change_inbox(tx, row.guest_id)
        elif row.due is not None and row.due <= tx.now:
            late.append(seat)
    if late:
        table.play(late[0], _ruling(table, late), is_ruling=True)


def _ruling(table: SlowTable, late: list[Seat]) -> Action:
    game = table.game
    if len(late) == len(game.people) > 1:
        return Abandon()
    # Someone's link may be opened days after they sent it, and they may never have come back.
    never_moved = len(game.deals) == 1 and not game.deal.decision(late[0])
    is_first = not table.stored.setup.match or table.stored.setup.match.number == 1
    if never_moved and is_first and len(game.seats) == 2 and not table.stored.setup.rated:
        return Abandon()
    return Forfeit("stalled")

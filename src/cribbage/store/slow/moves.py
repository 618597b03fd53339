"""What a player, or a computer player, does in a slow game."""

from contextlib import suppress

from sqlalchemy import select, update

from cribbage.rules.actions import Abandon, Action, Forfeit
from cribbage.rules.errors import IllegalAction
from cribbage.rules.seats import Seat
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NoSuchGame, UnreadableGame
from cribbage.store.players import guests
from cribbage.store.push import queue
from cribbage.store.schema import slow_games, slow_seats
from cribbage.store.slow.listing import IN_PLAY
from cribbage.store.slow.table import SlowTable

_S = slow_seats.c
_THINK_AGAIN_SECONDS = 30


def act(
    tx: Transaction, game_id: str, guest_id: str, after: int, action: Action, next_value: str
) -> None:
    """An action that answers a position which has passed does nothing, so it can be sent twice."""
    table = SlowTable(tx, game_id)
    seat = table.stored.seat_of(guest_id)
    row = table.seats[seat]
    if row.asked is None and after == table.number:
        raise IllegalAction(
            "the game is over" if table.is_over_for(seat) else "it is not your turn"
        )
    if row.asked is None or not row.asked <= after <= table.number:
        return
    if next_value and not row.next_value:
        table.change_seat(seat, next_value=next_value)
    own = table.number + 1
    table.play(seat, action)
    table.change_seat(seat, seen=own)


def note_seen(tx: Transaction, game_id: str, guest_id: str, number: int) -> None:
    table = SlowTable(tx, game_id)
    seat = table.stored.seat_of(guest_id)
    row, is_level = table.seats[seat], number >= table.number or table.game.departure_of(seat)
    listed = row.listed and not (is_level and table.is_over_for(seat))
    table.change_seat(
        seat, seen=max(row.seen, min(number, table.number)), has_note=False, listed=listed
    )
    if is_level:
        queue.cancel(tx, guest_id, game_id)
    if row.has_note or listed != row.listed:
        guests.change_inbox(tx, guest_id)


def give_up(tx: Transaction, game_id: str, guest_id: str, *, void: bool = False) -> None:
    """`void` ends a game for two with no winner, as does a ban on the opponent."""
    tx.lock(game_id, guest_id)
    if not tx.row(select(_S.seat).filter_by(game_id=game_id, guest_id=guest_id)):
        raise NoSuchGame
    try:
        table = SlowTable(tx, game_id)
    except UnreadableGame:
        return set_aside(tx, game_id)
    seat = table.stored.seat_of(guest_id)
    if not table.is_over_for(seat):
        void = void or any(guests.find(tx, row.guest_id).banned for row in table.seats.values())
        table.play(seat, Abandon() if void and len(table.game.seats) == 2 else Forfeit("left"))
    elif table.row.next_game:
        # The match went on while this was on its way.
        with suppress(NoSuchGame):
            give_up(tx, table.row.next_game, guest_id, void=void)
    return None


def give_up_any(tx: Transaction, guest_id: str, against: str | None = None) -> bool:
    """One game, or with `against` one that is called off. Call until it answers False."""
    tx.lock(guest_id)
    playing = IN_PLAY
    if against:
        theirs = slow_seats.alias()
        playing = playing.where(
            _S.game_id.in_(select(theirs.c.game_id).filter_by(guest_id=against))
        )
    game_id = tx.run(playing.limit(1), guest=guest_id).scalar()
    if game_id:
        give_up(tx, game_id, guest_id, void=bool(against))
    return bool(game_id)


def set_aside(tx: Transaction, game_id: str) -> None:
    """Take a damaged game off its players' lists, and stop its clocks. The game itself is kept."""
    rows = tx.locked_rows(select(_S.guest_id).filter_by(game_id=game_id), "guest_id")
    stopped = {"listed": False, "asked": None, "warns": None, "due": None, "dealt": ""}
    tx.run(update(slow_seats).filter_by(game_id=game_id), **stopped)
    tx.run(update(slow_games).filter_by(game_id=game_id), thinks=None)
    guests.change_inbox(tx, *(row.guest_id for row in rows))


def waiting_for_computers(tx: Transaction, most: int) -> list[str]:
    due = select(slow_games.c.game_id).where(slow_games.c.thinks <= tx.now)
    return list(tx.run(due.order_by(slow_games.c.thinks).limit(most)).scalars())


def think_later(tx: Transaction, game_id: str) -> None:
    tx.lock(game_id)
    due = update(slow_games).filter_by(game_id=game_id).where(slow_games.c.thinks.is_not(None))
    tx.run(due, thinks=tx.now + _THINK_AGAIN_SECONDS)


def act_for_computer(tx: Transaction, game_id: str, after: int, seat: Seat, action: Action) -> None:
    table = SlowTable(tx, game_id)
    if table.number == after:
        table.play(seat, action)

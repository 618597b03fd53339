"""What a player of a slow game has missed, as the messages of a live one."""

from cribbage.protocol import game as messages
from cribbage.protocol.base import message_from
from cribbage.protocol.online import Departure
from cribbage.protocol.slow import SlowTable
from cribbage.protocol.view import View
from cribbage.rules.actions import Next
from cribbage.rules.shuffle import Shuffle
from cribbage.server import presenters
from cribbage.server.slow.replaying import table_at, the_rest
from cribbage.store.db.transaction import Transaction
from cribbage.store.games.games import UnplayedGame
from cribbage.store.slow import listing
from cribbage.store.slow import table as stored_table


def since(tx: Transaction, game_id: str, guest_id: str, after: int | None) -> SlowTable:
    """With no `after`, from a snapshot of the game as they last saw it."""
    slow = stored_table.SlowTable(tx, game_id)
    stored, seat = slow.stored, slow.stored.seat_of(guest_id)
    own, departure = slow.seats[seat], slow.game.departure_of(seat)
    snapshot, updates, readings = None, [], []
    if not departure:
        found = UnplayedGame(stored, slow.logged)
        table = table_at(found, own.seen if after is None else after)
        last_own = max(number for number, by, *_ in found.rows if by == seat)
        if after is None:
            snapshot = messages.snapshot(table, seat)
            _hide_move_if_made(snapshot.view, table.number, last_own)
        for outcome in the_rest(found, table):
            updates.append(update := messages.update(table, outcome, seat))
            for step in update.steps:
                _hide_move_if_made(step.view, update.number, last_own)
            if outcome.seat == seat and isinstance(outcome.action, Next):
                readings.append(outcome.number)
    due = own.due or min(filter(None, (row.due for row in slow.seats.values())), default=None)
    next_seed = slow.row.next_seed
    return SlowTable(
        game=game_id,
        seat=seat,
        players=presenters.people_at(stored),
        days=slow.row.days,
        rated=stored.setup.rated,
        value=slow.game.values[seat],
        number=slow.number,
        snapshot=snapshot,
        updates=tuple(updates),
        readings=tuple(readings),
        seconds=None if due is None else max(due - tx.now, 0),
        is_urgent=own.due is not None and own.warns is None,
        departure=message_from(Departure, departure) if departure else None,
        previous_game=listing.if_end_unseen(tx, stored.rematch_of, seat),
        next_game=None if departure else slow.row.next_game,
        next_fingerprint=Shuffle(next_seed).fingerprint if next_seed else None,
    )


def _hide_move_if_made(view: View, number: int, last_own: int) -> None:
    """Going on from a count stays the reader's own step, though the log has it already."""
    if view.move != "next" and number < last_own:
        view.move = None

"""The last step of merging a guest away, or of deleting everything."""

from sqlalchemy import delete, select, update

from cribbage.store import schema
from cribbage.store.clubs import members
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.friends import friends
from cribbage.store.games import active, erase, games
from cribbage.store.lobby import invites, presence
from cribbage.store.players import guests
from cribbage.store.schema import blocks, move_codes, seats, sockets
from cribbage.store.slow import offers, open_offers


def require_free(tx: Transaction, guest_id: str) -> None:
    if games.is_under_way(tx, guests.find(tx, guest_id).match_game):
        raise Unavailable("Please finish your online game on this device first.")


def leave_tables(tx: Transaction, guest_id: str) -> None:
    require_free(tx, guest_id)
    quincy_game = guests.find(tx, guest_id).quincy_game
    if games.is_in_play(tx, quincy_game):
        raise Unavailable("A game has just begun on this device. Please try again.")
    active.vacate(tx, quincy_game, guest_id)
    erase.leave_finished_games(tx, guest_id)


def delete_some(tx: Transaction, guest_id: str) -> bool:
    """Call until it answers False, once the guest is in no game."""
    leave_tables(tx, guest_id)
    for offer in open_offers.involving(tx, guest_id):
        offers.decline(tx, guest_id, offer.code)
    if erase.erase_some(tx, guest_id):
        return True
    if tx.row(select(seats.c.seat).filter_by(guest_id=guest_id)):
        raise Unavailable("A game has just begun. Please try again.")
    remove(tx, guest_id)
    return False


def remove(tx: Transaction, guest_id: str) -> None:
    """Every row that still names them goes with their own."""
    members.forget(tx, guest_id)
    guests.change_inbox(tx, *friends.everyone_linked_to(tx, guest_id))
    blockers = select(blocks.c.guest_id).filter_by(other_id=guest_id)
    tx.notify_guests(*(row.guest_id for row in tx.locked_rows(blockers, "guest_id")))
    tx.locked_rows(select(move_codes).filter_by(taken_by=guest_id), "guest_id")
    tx.run(update(move_codes).where(move_codes.c.taken_by == guest_id).values(taken_by=None))
    # With their sockets gone, nothing else would say which servers to tell.
    servers = tx.run(select(sockets.c.server_id).filter_by(guest_id=guest_id)).scalars()
    tx.notifications.append(Notification("guest", guest_id, servers=tuple(servers)))
    tx.run(delete(sockets).filter_by(guest_id=guest_id))
    invites.withdraw(tx, guest_id)
    invites.empty_chairs_of(tx, guest_id)
    presence.recompute(tx, guest_id)
    tx.run(delete(schema.guests).filter_by(id=guest_id))

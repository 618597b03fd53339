"""Changing a guest's name, wherever it shows."""

from sqlalchemy import select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import (
    BadName,
)
from cribbage.store.friends import friends
from cribbage.store.lobby import listing, presence
from cribbage.store.players import guests
from cribbage.store.players.names import clean_name
from cribbage.store.schema import games, seats, slow_seats
from cribbage.store.slow import listing as slow


def rename(tx: Transaction, guest_id: str, typed: str) -> None:
    name = clean_name(typed)
    if listing.is_taken(tx, name, guest_id):
        raise BadName("Someone here has that name already. Please choose another.")
    guests.change(tx, guest_id, name=name, named=True)
    show_in_games(tx, guest_id)
    presence.recompute(tx, guest_id, renamed=True)
    presence.announce(tx, guest_id)


def show_in_games(tx: Transaction, guest_id: str) -> None:
    """Put their name on their games in play, and have rivals and friends look again."""
    guest, slow_games = guests.find(tx, guest_id), slow.in_play(tx, guest_id)
    in_play = select(games.c.id).where(games.c.id == seats.c.game_id, games.c.ended_at.is_(None))
    current = seats.c.game_id.in_([guest.quincy_game, guest.match_game, *slow_games])
    own = update(seats).where(current, seats.c.guest_id == guest_id, in_play.exists())
    tx.run(own, name=guest.name)
    rivals = tx.run(select(slow_seats.c.guest_id).where(slow_seats.c.game_id.in_(slow_games)))
    guests.change_inbox(tx, *{*rivals.scalars(), *friends.everyone_linked_to(tx, guest_id)})

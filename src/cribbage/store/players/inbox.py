"""All that is waiting for a guest, however long they have been away."""

from typing import NamedTuple

from cribbage.store.clubs import listing as clubs
from cribbage.store.db.transaction import Transaction
from cribbage.store.friends import listing as friends
from cribbage.store.lobby import invites
from cribbage.store.players.guests import Person
from cribbage.store.slow import listing as slow
from cribbage.store.slow import open_offers


class Inbox(NamedTuple):
    games: tuple[slow.Listed, ...]
    offers: tuple[open_offers.Offer, ...]
    invitations: tuple[invites.Received, ...]
    requests: tuple[Person, ...]
    friends: tuple[Person, ...]
    asked: tuple[Person, ...]
    clubs: tuple[clubs.Listed, ...]

    @property
    def badge(self) -> int:
        return sum(game.state == "your_turn" for game in self.games)


def read(tx: Transaction, guest_id: str) -> Inbox:
    return Inbox(
        games=slow.games_of(tx, guest_id),
        offers=tuple(open_offers.involving(tx, guest_id)),
        invitations=invites.received_by(tx, guest_id),
        requests=friends.requests_to(tx, guest_id),
        friends=friends.added_by(tx, guest_id, mutual=True),
        asked=friends.added_by(tx, guest_id, mutual=False),
        clubs=clubs.clubs_of(tx, guest_id),
    )

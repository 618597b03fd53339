"""All that a guest's screens show apart from the games themselves, read in one go."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.rules.seats import BySeat
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import invites, listing, open_challenges, seating
from cribbage.store.lobby.seating import MatchPlayer
from cribbage.store.players import guests
from cribbage.store.players.guests import Person, StoredGuest


class Challenge(NamedTuple):
    who: Person
    lapses: float


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    received: tuple[Challenge, ...]
    sent: tuple[Challenge, ...]
    waiting_for: Person | None


@dataclass(frozen=True, slots=True)
class PlayerSnapshot:
    guest: StoredGuest
    standing: Standing | None
    """None unless they are present."""
    match_players: BySeat[MatchPlayer] | None
    friends_waiting: tuple[Person, ...]
    """Those who have opened this guest's invitation, and can be answered now."""


def read(tx: Transaction, guest_id: str) -> PlayerSnapshot:
    guest = guests.find(tx, guest_id)
    return PlayerSnapshot(
        guest=guest,
        standing=_standing(tx, guest_id),
        match_players=seating.players(tx, guest.match_game) if guest.match_game else None,
        friends_waiting=() if guest.match_game else invites.waiting_for(tx, guest_id, ask=True),
    )


def _standing(tx: Transaction, guest_id: str) -> Standing | None:
    here = listing.entry(tx, guest_id)
    if here is None:
        return None

    def person(other_id: str) -> Person:
        return Person(other_id, listing.name_of(tx, other_id))

    rows = [] if here.playing else open_challenges.involving(tx, guest_id)
    rows = sorted(rows, key=lambda row: row.lapses)
    received = (Challenge(person(r.challenger), r.lapses) for r in rows if r.challenged == guest_id)
    sent = (Challenge(person(r.challenged), r.lapses) for r in rows if r.challenger == guest_id)
    host = invites.awaited_by(tx, here)
    return Standing(here.name, tuple(received), tuple(sent), person(host) if host else None)

"""All that a guest's screens show apart from the games themselves, read in one go."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.rules.seats import BySeat
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import invites, listing, matches, open_challenges
from cribbage.store.lobby.matches import MatchPlayer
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


def read(tx: Transaction, guest_id: str) -> PlayerSnapshot:
    guest = guests.find(tx, guest_id)
    players = matches.players(tx, guest.match_game) if guest.match_game else None
    return PlayerSnapshot(guest, _standing(tx, guest_id), players)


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
    host = invites.host_of(tx, here.invite) if here.invite else None
    return Standing(here.name, tuple(received), tuple(sent), person(host) if host else None)

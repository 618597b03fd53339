"""All that a guest's screens show apart from the games themselves, read in one go."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.rules.seats import BySeat
from cribbage.store import guests, invites, matches, presence
from cribbage.store.guests import Person, StoredGuest
from cribbage.store.matches import Sitter
from cribbage.store.transaction import Transaction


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
class Place:
    guest: StoredGuest
    standing: Standing | None
    """None unless they are present."""
    sitters: BySeat[Sitter] | None
    """The two people in their match."""


def place_of(tx: Transaction, guest_id: str) -> Place:
    guest = guests.find(tx, guest_id)
    sitters = matches.sitters(tx, guest.match_game) if guest.match_game else None
    return Place(guest, _standing(tx, guest_id), sitters)


def _standing(tx: Transaction, guest_id: str) -> Standing | None:
    here = tx.row(presence.PRESENCE, id=guest_id)
    if here is None:
        return None

    def person(other_id: str) -> Person:
        return Person(other_id, presence.name_of(tx, other_id))

    rows = [] if here.playing else tx.run(presence.CHALLENGES, id=guest_id).all()
    rows = sorted(rows, key=lambda row: row.lapses)
    received = (Challenge(person(r.challenger), r.lapses) for r in rows if r.challenged == guest_id)
    sent = (Challenge(person(r.challenged), r.lapses) for r in rows if r.challenger == guest_id)
    host = invites.host_of(tx, here.invite) if here.invite else None
    return Standing(here.name, tuple(received), tuple(sent), person(host) if host else None)

"""All that a guest's screens show apart from the games themselves, read in one go."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.competition.stored import read_terms
from cribbage.competition.terms import USUAL_TERMS, Terms
from cribbage.rules.seats import BySeat
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.lobby import gatherings, invites, listing, open_challenges, seating
from cribbage.store.lobby.seating import SeatedPlayer
from cribbage.store.players import guests
from cribbage.store.players.guests import Person, StoredGuest


class Challenge(NamedTuple):
    who: Person
    lapses: float
    terms: Terms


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
    seated_with: BySeat[SeatedPlayer]
    """Everyone at their online table, if they are at one."""
    friends_waiting: tuple[Person, ...]
    """Those who have opened this guest's invitation, and can be answered now."""
    invited_to: Terms
    gathering: gatherings.Gathering | None


def read(tx: Transaction, guest_id: str) -> PlayerSnapshot:
    guest, here = guests.find(tx, guest_id), listing.entry(tx, guest_id)
    own = None if guest.match_game else invites.made_by(tx, guest_id)
    awaited = invites.awaited_by(tx, here)
    return PlayerSnapshot(
        guest=guest,
        standing=_standing(tx, here, awaited) if here else None,
        seated_with=seating.players(tx, guest.match_game) if guest.match_game else (),
        friends_waiting=tuple(invites.friends_waiting(tx, own, ask=True)),
        invited_to=own.terms if own else USUAL_TERMS,
        gathering=gatherings.read(tx, awaited or own),
    )


def _standing(tx: Transaction, here: AnyRow, awaited: invites.StoredInvite | None) -> Standing:
    def person(other_id: str) -> Person:
        return Person(other_id, listing.name_of(tx, other_id))

    def challenge(other_id: str, row: AnyRow) -> Challenge:
        return Challenge(person(other_id), row.lapses, read_terms(row.terms))

    me = here.guest_id
    rows = [] if here.playing else open_challenges.involving(tx, me)
    rows = sorted(rows, key=lambda row: row.lapses)
    received = (challenge(row.challenger, row) for row in rows if row.challenged == me)
    sent = (challenge(row.challenged, row) for row in rows if row.challenger == me)
    return Standing(here.name, tuple(received), tuple(sent), awaited and person(awaited.host))

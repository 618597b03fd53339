"""All that a guest's screens show apart from the games themselves, read for many at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cribbage.competition.stored import read_terms
from cribbage.competition.terms import USUAL_TERMS, Terms
from cribbage.rules.seats import BySeat
from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import gatherings, invites, listing, open_challenges, seating, seeking
from cribbage.store.lobby.seating import SeatedPlayer
from cribbage.store.players import guests
from cribbage.store.players.guests import Person, StoredGuest
from cribbage.store.schema import guests as guests_table
from cribbage.store.schema import presence

_GUESTS = (
    guests.WHOLE.add_columns(
        *guests_table.c["inbox_changes", "sign_outs"],
        presence.c.seeking,
        presence.c.name,
        presence.c.invite,
        guests.HAS_INVITE,
        open_challenges.HAS_CHALLENGES,
    )
    .outerjoin(presence, presence.c.guest_id == guests_table.c.id)
    .where(one_of(guests_table.c.id))
)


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
    is_seeking: bool
    found: seeking.Found | None
    inbox_changes: int
    sign_outs: int


def read(tx: Transaction, guest_ids: Sequence[str]) -> list[PlayerSnapshot | None]:
    """None for one who is no longer a guest."""
    rows = tx.run(_GUESTS, ids=guest_ids).all()
    stored = [guests.from_row(tx, row) for row in rows]
    tables = seating.players_at(tx, *{guest.match_game for guest in stored if guest.match_game})
    challenges = _challenges(tx, [row[0] for row in rows if row[-1]])
    found = {}
    for guest, row in zip(stored, rows, strict=True):
        *_, inbox_changes, sign_outs, seeks_since, shown_name, code, has_invite, _ = row
        own = invites.made_by(tx, guest.id) if has_invite and not guest.match_game else None
        awaited = invites.with_code(tx, code)
        host = awaited and Person(awaited.host, listing.name_of(tx, awaited.host))
        received, sent = challenges.get(guest.id, ((), ()))
        found[guest.id] = PlayerSnapshot(
            guest=guest,
            standing=Standing(shown_name, tuple(received), tuple(sent), host)
            if shown_name
            else None,
            seated_with=tables.get(guest.match_game or "", ()),
            friends_waiting=tuple(invites.friends_waiting(tx, own, ask=True)),
            invited_to=own.terms if own else USUAL_TERMS,
            gathering=gatherings.read(tx, awaited or own),
            is_seeking=seeks_since is not None,
            found=None if seeks_since is None else seeking.found_for(tx, guest.id),
            inbox_changes=inbox_changes,
            sign_outs=sign_outs,
        )
    return [found.get(guest_id) for guest_id in guest_ids]


def _challenges(
    tx: Transaction, guest_ids: list[str]
) -> dict[str, tuple[list[Challenge], list[Challenge]]]:
    """Each guest's, received and sent, the first to lapse first."""
    found: dict[str, tuple[list[Challenge], list[Challenge]]] = {g: ([], []) for g in guest_ids}
    rows = open_challenges.with_names(tx, guest_ids)
    for challenger, challenged, lapses, stored_terms, one, other in rows:
        terms = read_terms(stored_terms)
        if challenged in found:
            found[challenged][0].append(Challenge(Person(challenger, one), lapses, terms))
        if challenger in found:
            found[challenger][1].append(Challenge(Person(challenged, other), lapses, terms))
    return found

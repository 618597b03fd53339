"""Filling a table of three or four from one invitation.

Each chair is stored as a guest's id, COMPUTER or None. A guest's chair is empty while they are not
waiting, and is theirs again if they come back before it is taken.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from sqlalchemy import update

from cribbage.competition.terms import Terms
from cribbage.rules.seats import BySeat, computers_in
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Mistyped, Unavailable
from cribbage.store.lobby import invites, listing, seating
from cribbage.store.lobby.invites import StoredInvite
from cribbage.store.players import blocks, guests
from cribbage.store.players.guests import Person
from cribbage.store.schema import invites as invites_table

COMPUTER = "computer"


@dataclass(frozen=True, slots=True)
class Gathering:
    terms: Terms
    people: BySeat[Person | None]
    computers: BySeat[str | None]


def read(tx: Transaction, invite: StoredInvite | None) -> Gathering | None:
    if invite is None or not invite.chairs:
        return None
    present = _present(tx, invite)
    people = (
        Person(c, listing.name_of(tx, c)) if c and c in present else None for c in invite.chairs
    )
    return Gathering(invite.terms, tuple(people), _computers(invite.chairs))


def take_a_chair(tx: Transaction, invite: StoredInvite, guest_id: str) -> None:
    present = _present(tx, invite)
    for other in present:
        if blocks.either_blocks(tx, other, guest_id):
            raise Unavailable(f"{listing.name_of(tx, other)} cannot play with you.")
    chairs = list(invite.chairs)
    if guest_id in chairs:
        return
    free = [seat for seat, chair in enumerate(chairs) if chair not in present]
    if not free:
        raise Unavailable(f"{listing.name_of(tx, invite.host)}'s table is full.")
    # An empty chair, then that of someone who has gone, and only then a computer player's.
    seat = min(free, key=lambda seat: (chairs[seat] is not None, chairs[seat] == COMPUTER))
    chairs[seat] = guest_id
    _save(tx, invite, chairs)


def arrange(tx: Transaction, host: str, chairs: Sequence[str | None]) -> StoredInvite:
    invite = invites.made_by(tx, host)
    if invite is None or not invite.chairs:
        raise Unavailable("You have no table waiting to be filled.")
    if len(chairs) != len(invite.chairs) or chairs[0] != host:
        raise Mistyped(f"This table has {len(invite.chairs)} chairs, and the first is yours.")
    people = [chair for chair in chairs if chair and chair != COMPUTER]
    if sorted(people) != sorted(_present(tx, invite)):
        raise Unavailable("Someone has just come or gone. Please look at the chairs again.")
    _save(tx, invite, chairs)
    return invite


def start(tx: Transaction, host: str, chairs: Sequence[str | None]) -> None:
    invite = arrange(tx, host, chairs)
    if not all(chairs):
        raise Unavailable("There is still an empty chair.")
    seating.require_unseated(tx, host)
    people = tuple(None if chair == COMPUTER else chair for chair in chairs)
    for one, two in combinations(filter(None, people), 2):
        if blocks.either_blocks(tx, one, two):
            names = f"{listing.name_of(tx, one)} and {listing.name_of(tx, two)}"
            raise Unavailable(f"{names} cannot play at one table.")
    invites.use_up(tx, invite)
    level = guests.find(tx, host).settings.get("level", "medium")
    setup = invite.terms.between_people(_computers(chairs))
    seating.seat(tx, seating.in_chairs(tx, people), setup, level=level, link=invite.code)


def _present(tx: Transaction, invite: StoredInvite) -> set[str]:
    return {invite.host, *invites.waiting_on(tx, invite.host)}


def _computers(chairs: Sequence[str | None]) -> BySeat[str | None]:
    taken = {seat for seat, chair in enumerate(chairs) if chair == COMPUTER}
    return computers_in(taken, len(chairs))


def _save(tx: Transaction, invite: StoredInvite, chairs: Sequence[str | None]) -> None:
    tx.run(update(invites_table).filter_by(host=invite.host), chairs=list(chairs))
    invites.notify(tx, invite.host)

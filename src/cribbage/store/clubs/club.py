"""One club, read under its lock, and who may see it or run it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, NotFound
from cribbage.store.players import guests
from cribbage.store.schema import club_members, clubs

_C, _M = clubs.c, club_members.c
_WITH_KEY = select(_C.id).where((_C.id == bindparam("key")) | (_C.code == bindparam("key")))
_CLUB = select(*_C["id", "code", "name", "season", "version"]).where(_C.id == bindparam("id"))
_MEMBERS = (
    select(*_M["id", "guest_id", "name", "is_organiser", "is_removed"])
    .where(_M.club_id == bindparam("id"))
    .order_by(_M.joined_at, _M.id)
)
_CHANGE = update(clubs).where(_C.id == bindparam("club")).values(version=_C.version + 1)
_VERSIONS = select(_C.id, _C.version).where(one_of(_C.id))


class NoSuchClub(NotFound):
    sentence = "This link does not lead to a club. Please ask a member to send you its “Club link”."


class Member(NamedTuple):
    id: str
    guest_id: str | None
    name: str
    is_organiser: bool
    is_removed: bool


@dataclass(frozen=True)
class Club:
    id: str
    code: str
    name: str
    season: int
    version: int
    members: dict[str, Member]
    """With those who have been removed, in order of joining."""

    @property
    def current(self) -> list[Member]:
        return [member for member in self.members.values() if not member.is_removed]

    @cached_property
    def by_guest(self) -> dict[str, Member]:
        return {member.guest_id: member for member in self.current if member.guest_id}

    def admits(self, key: str, guest_id: str) -> bool:
        """Members come by its id, so a new link shuts out only those who have not joined."""
        return key == self.code or guest_id in self.by_guest

    def member(self, member_id: str) -> Member:
        if member_id not in self.members or self.members[member_id].is_removed:
            raise NotFound("That person is not in this club.")
        return self.members[member_id]

    def own_member(self, guest_id: str) -> Member:
        if guest_id not in self.by_guest:
            raise NotAllowed("Please join the club first.")
        return self.by_guest[guest_id]

    def organiser(self, guest_id: str) -> Member:
        member = self.by_guest.get(guest_id)
        if not (member and member.is_organiser):
            raise NotAllowed("Only an organiser of the club can do that.")
        return member


def with_id(tx: Transaction, club_id: str) -> Club | None:
    tx.lock(club_id)
    row = tx.row(_CLUB, id=club_id)
    members = {each.id: Member(*each) for each in tx.run(_MEMBERS, id=club_id).all()}
    return Club(row.id, row.code, row.name, row.season, row.version, members) if row else None


def seen_by(tx: Transaction, key: str, guest_id: str) -> Club:
    """`key` is its link's code, or its id."""
    club = with_id(tx, tx.run(_WITH_KEY, key=key).scalar() or "")
    if club is None or not club.admits(key, guest_id):
        raise NoSuchClub
    return club


def note_change(tx: Transaction, club: Club, **columns: object) -> None:
    tx.run(_CHANGE, club=club.id, **columns)


def tell_members(tx: Transaction, club: Club) -> None:
    """For a change to what their title screens show."""
    guests.change_inbox(tx, *club.by_guest)


def versions(tx: Transaction, club_ids: list[str]) -> dict[str, int]:
    return {row.id: row.version for row in tx.run(_VERSIONS, ids=club_ids)}

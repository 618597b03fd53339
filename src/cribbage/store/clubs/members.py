"""Joining and leaving a club, and what an organiser can do to its list of members."""

import secrets
import time
from itertools import count

from sqlalchemy import func, insert, select, update

from cribbage.competition.club import attendance
from cribbage.store.clubs import night_rows
from cribbage.store.clubs.club import Club, Member, note_change, with_id
from cribbage.store.clubs.names import clean_member_name, likeness
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import BadName, PastLimit, Unavailable
from cribbage.store.players import guests
from cribbage.store.schema import club_members

MOST_MEMBERS, MOST_CLUBS = 1000, 20


def join(tx: Transaction, club: Club, guest_id: str, typed: str, *, is_listed: bool) -> None:
    """Or change one's name. With `is_listed`, they are the member of that name with no phone."""
    guests.require(tx, guest_id)
    name = clean_member_name(typed)
    own = next((each for each in club.members.values() if each.guest_id == guest_id), None)
    if guest_id not in club.by_guest:
        require_room_for_club(tx, guest_id)
    namesake = named(club, name)
    if namesake and not namesake.guest_id and guest_id not in club.by_guest:
        if not is_listed:
            raise Unavailable(f"{namesake.name} is on the club's list already.")
        if own:
            _change(tx, own, guest_id=None)
        _change(tx, namesake, guest_id=guest_id, is_removed=False)
    elif namesake not in (None, own):
        raise BadName(
            "Someone in the club has that name. Please add a surname or an initial. "
            "If it is you, on a new phone, ask an organiser to free it."
        )
    elif own:
        _change(tx, own, name=name, is_removed=False)
    else:
        add_rows(tx, club, [name], guest_id)
    _settle(tx, club, guest_id)


def add(tx: Transaction, club: Club, typed: str) -> None:
    """Someone with no phone."""
    name = clean_member_name(typed)
    namesake = named(club, name)
    if namesake is None:
        add_rows(tx, club, [name])
    elif namesake.is_removed:
        _change(tx, namesake, is_removed=False, guest_id=None)
    else:
        raise BadName(f"{namesake.name} is in the club already.")
    note_change(tx, club)


def edit(
    tx: Transaction,
    club: Club,
    member_id: str,
    name: str | None,
    is_organiser: bool | None,
    has_phone: bool | None,
) -> None:
    member = club.member(member_id)
    if name is not None:
        name = clean_member_name(name)
        if named(club, name) not in (None, member):
            raise BadName("Someone in the club has that name. Please add a surname or an initial.")
        _change(tx, member, name=name)
    if is_organiser and not member.guest_id:
        raise Unavailable("An organiser needs a phone or a computer.")
    if False in (is_organiser, has_phone):
        _require_another_organiser(club, member)
    if has_phone is False:
        _change(tx, member, guest_id=None, is_organiser=False)
    elif is_organiser is not None:
        _change(tx, member, is_organiser=is_organiser)
    _settle(tx, club, member.guest_id)


def remove(tx: Transaction, club: Club, member_id: str) -> None:
    """Their results stand."""
    member = club.member(member_id)
    _require_another_organiser(club, member)
    _change(tx, member, is_removed=True, is_organiser=False)
    _settle(tx, club, member.guest_id)


def forget(tx: Transaction, guest_id: str) -> None:
    """For a guest who deletes everything. Their results stand, under no name of theirs."""
    for club, member in _memberships(tx, guest_id):
        name = next(each for n in count(1) if not named(club, each := f"Former member {n}"))
        _change(tx, member, guest_id=None, name=name, is_removed=True, is_organiser=False)
        _settle(tx, club, None)


def move(tx: Transaction, guest_id: str, into: str) -> None:
    """Where both are in one club, `into` stays who they are, and the other has no phone."""
    for club, member in _memberships(tx, guest_id):
        twin = next((each for each in club.members.values() if each.guest_id == into), None)
        if twin and not twin.is_removed:
            _change(tx, member, guest_id=None, is_organiser=False)
            _change(tx, twin, is_organiser=twin.is_organiser or member.is_organiser)
        else:
            if twin:
                _change(tx, twin, guest_id=None)
            _change(tx, member, guest_id=into)
        _settle(tx, club, into)


def named(club: Club, name: str) -> Member | None:
    key = likeness(name)
    return next((each for each in club.members.values() if likeness(each.name) == key), None)


def add_rows(
    tx: Transaction, club: Club, names: list[str], guest_id: str | None = None
) -> dict[str, str]:
    """Their ids, by name."""
    if len(club.members) + len(names) > MOST_MEMBERS:
        raise PastLimit(f"A club has at most {MOST_MEMBERS:,} members, past and present.")
    ids = {name: secrets.token_hex(6) for name in names}
    row = {"club_id": club.id, "guest_id": guest_id, "is_organiser": False, "is_removed": False}
    row_each = (row | {"id": each, "name": name} for name, each in ids.items())
    tx.run_each(insert(club_members), [each | {"joined_at": time.time()} for each in row_each])
    return ids


def require_room_for_club(tx: Transaction, guest_id: str) -> None:
    own = select(func.count()).select_from(club_members)
    if tx.run(own.filter_by(guest_id=guest_id, is_removed=False)).scalar_one() >= MOST_CLUBS:
        raise PastLimit(f"You can be in at most {MOST_CLUBS} clubs. Please leave one first.")


def _memberships(tx: Transaction, guest_id: str) -> list[tuple[Club, Member]]:
    rows = tx.run(select(*club_members.c["club_id", "id"]).filter_by(guest_id=guest_id)).all()
    return [(club, club.members[row.id]) for row in rows if (club := with_id(tx, row.club_id))]


def _require_another_organiser(club: Club, member: Member) -> None:
    if [each for each in club.current if each.is_organiser] == [member]:
        raise Unavailable("A club needs an organiser. Please make someone else one first.")


def _change(tx: Transaction, member: Member, **columns: object) -> None:
    tx.lock(member.guest_id)
    tx.run(update(club_members).filter_by(id=member.id), **columns)


def _settle(tx: Transaction, was: Club, guest_id: str | None) -> None:
    """Keep the club with an organiser, and its night to what its members can now play."""
    club = with_id(tx, was.id)
    assert club
    with_phones = list(club.by_guest.values())
    if with_phones and not any(member.is_organiser for member in with_phones):
        _change(tx, with_phones[0], is_organiser=True)
    guests.change_inbox(tx, *filter(None, [guest_id]))
    note_change(tx, club)
    stored = night_rows.latest(tx, club)
    if stored is None or stored.night.is_closed:
        return
    with night_rows.changing(tx, club, stored) as night:
        for member in night.present:
            if club.members[member].is_removed:
                attendance.set_where(night, member, "left")
            elif member not in night.phones and night.entries[member].where == "online":
                night.entries[member].is_away = True
        for game in night.games:
            if game.is_online_call and not night.phones.issuperset(game.players):
                game.clear("planned")

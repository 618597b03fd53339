"""Starting a club, and what concerns it as a whole."""

import secrets
from contextlib import suppress

from sqlalchemy import delete, insert, select

from cribbage.store.clubs import members, nights
from cribbage.store.clubs.club import Club, note_change, tell_members, with_id
from cribbage.store.clubs.names import LONGEST
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import BadName
from cribbage.store.players import guests, renaming
from cribbage.store.players.names import clean_text
from cribbage.store.schema import club_members, clubs


def start(tx: Transaction, guest_id: str, typed: str, own_name: str) -> str:
    """Gives its id. Asked for twice, it is the same club."""
    name = clean_text(typed, LONGEST)
    guests.require(tx, guest_id)
    own = select(club_members.c.club_id).filter_by(guest_id=guest_id, is_organiser=True)
    if same := tx.run(select(clubs.c.id).filter_by(name=name).where(clubs.c.id.in_(own))).scalar():
        return str(same)
    club_id = secrets.token_hex(6)
    tx.run(insert(clubs), id=club_id, code=_new_code(), name=name, season=1, version=0)
    club = with_id(tx, club_id)
    assert club
    join(tx, club, guest_id, own_name, is_listed=False)
    return club_id


def join(tx: Transaction, club: Club, guest_id: str, name: str, *, is_listed: bool) -> None:
    members.join(tx, club, guest_id, name, is_listed=is_listed)
    if not guests.find(tx, guest_id).named:
        # So that they are known at an online table too, if the name will do there.
        with suppress(BadName):
            renaming.rename(tx, guest_id, name)


def rename(tx: Transaction, club: Club, typed: str) -> None:
    note_change(tx, club, name=clean_text(typed, LONGEST))
    tell_members(tx, club)


def replace_link(tx: Transaction, club: Club) -> None:
    note_change(tx, club, code=_new_code())


def remove(tx: Transaction, club: Club) -> None:
    nights.require_none_on(tx, club)
    tell_members(tx, club)
    tx.run(delete(clubs).filter_by(id=club.id))


def _new_code() -> str:
    return secrets.token_hex(8)

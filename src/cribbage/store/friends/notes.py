"""What is written at a table: a friend's own words, or in a slow game anyone's phrase."""

import secrets
import time
import unicodedata
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from cribbage.rules.seats import Seat
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Mistyped, NotAllowed, NotFound, PastLimit
from cribbage.store.friends import friends
from cribbage.store.games import games
from cribbage.store.players import guests
from cribbage.store.schema import guests as guests_table
from cribbage.store.schema import notes, reports, slow_seats

LONGEST = 200
# Emoji and some scripts are spelled with these.
_JOINERS = "\u200c\u200d"

_N = notes.c


class Note(NamedTuple):
    id: str
    seat: Seat
    text: str
    is_phrase: bool
    written_at: float
    reported: bool


class Report(NamedTuple):
    author_id: str
    author: str
    reporter: str
    text: str
    reported_at: float


def clean(typed: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text around."""
    spaced = " ".join(typed.split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    text = "".join(kept).strip(f" {_JOINERS}")
    if not 1 <= len(text) <= LONGEST:
        raise Mistyped(f"A note has 1 to {LONGEST} characters, and this one has {len(text)}.")
    return text


def write(tx: Transaction, game_id: str, me: str, text: str, *, is_phrase: bool, most: int) -> None:
    tx.lock(game_id)
    stored = games.find(tx, game_id)
    readers = {stored.seat_of(me): me}
    for seat, other in enumerate(stored.guests):
        if other and other != me and (is_phrase or friends.are_friends(tx, me, other)):
            readers[seat] = other
    if len(readers) == 1:
        raise NotAllowed("Notes are for friends, and you have none at this table.")
    written = select(func.count()).where(_N.game_id == game_id, _N.guest_id == me)
    if tx.run(written).scalar_one() >= most:
        raise PastLimit(f"You can write up to {most} notes in one game.")
    note = {"text": text, "is_phrase": is_phrase, "written_at": time.time()}
    keys = {"id": secrets.token_hex(8), "game_id": game_id, "guest_id": me}
    tx.run(insert(notes), readers=sorted(readers), **keys, **note)
    told = [each for each in readers.values() if me not in _silenced_by(tx, each)]
    others = slow_seats.c.guest_id.in_([each for each in told if each != me])
    theirs = update(slow_seats).where(slow_seats.c.game_id == game_id, others)
    tx.run(theirs, has_note=True, listed=True)
    guests.change_inbox(tx, *told)


def read(tx: Transaction, game_id: str, me: str) -> tuple[Note, ...]:
    """Oldest first."""
    stored = games.find(tx, game_id)
    seat, silenced = stored.seat_of(me), _silenced_by(tx, me)
    reported = select(reports).where(reports.c.note_id == _N.id, reports.c.guest_id == me).exists()
    here = select(notes, reported.label("reported")).where(_N.game_id == game_id)
    return tuple(
        Note(n.id, stored.seat_of(n.guest_id), n.text, n.is_phrase, n.written_at, n.reported)
        for n in tx.run(here.order_by(_N.written_at))
        if seat in n.readers and n.guest_id in stored.guests and n.guest_id not in silenced
    )


def report(tx: Transaction, note_id: str, me: str) -> None:
    tx.lock(me)
    for note in tx.locked_rows(select(notes).filter_by(id=note_id, is_phrase=False), "guest_id"):
        if note.guest_id != me and games.find(tx, note.game_id).seat_of(me) in note.readers:
            key = {"note_id": note_id, "guest_id": me}
            copy = {"author_id": note.guest_id, "text": note.text, "reported_at": time.time()}
            tx.run(delete(reports).filter_by(**key))
            tx.run(insert(reports), **key, **copy)
            return
    raise NotFound("There is no such note to report.")


def all_reports(tx: Transaction) -> list[Report]:
    author, reporter = guests_table.alias(), guests_table.alias()
    listed = (
        select(author.c.id, author.c.name, reporter.c.name, *reports.c["text", "reported_at"])
        .join_from(reports, author, author.c.id == reports.c.author_id)
        .join(reporter, reporter.c.id == reports.c.guest_id)
    )
    return [Report(*row) for row in tx.run(listed.order_by(reports.c.reported_at))]


def clear_reports(tx: Transaction, author_id: str) -> int:
    tx.lock(author_id)
    return tx.run(delete(reports).filter_by(author_id=author_id)).rowcount


def _silenced_by(tx: Transaction, guest_id: str) -> set[str]:
    guest = guests.find(tx, guest_id)
    return {person.id for person in guest.muted + guest.blocked}

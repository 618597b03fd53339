"""Reading a night, and writing back the rows that have changed."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Table, bindparam, delete, insert, select, update

from cribbage.competition.club import running
from cribbage.competition.club.night import ClubGame, Entry, Night
from cribbage.store.clubs.club import Club, note_change, tell_members
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotFound
from cribbage.store.players import guests
from cribbage.store.push import queue
from cribbage.store.schema import club_entries, club_games, club_nights

_Rows: TypeAlias = Mapping[Any, tuple[Any, ...]]

# Someone who is looking at their screen will have answered by then.
_PUSH_AFTER_SECONDS = 20

_N = club_nights.c
_OWN_COLUMNS = [each.name for each in fields(Night) if each.name in _N]
_LATEST = select(_N.id).where(_N.club_id == bindparam("club"), ~_N.is_imported)
_LATEST = _LATEST.order_by(_N.opened_at.desc()).limit(1)


@dataclass(frozen=True, slots=True)
class StoredNight:
    id: str
    title: str
    season: int
    night: Night


class _Part(NamedTuple):
    """A table with a row for each of a night's entries or games. The first column is the key."""

    table: Table
    columns: list[str]

    def read(self, tx: Transaction, night_id: str, order: str) -> list[Any]:
        rows = select(*self.table.c[*self.columns]).filter_by(night_id=night_id)
        return list(tx.run(rows.order_by(self.table.c[order])).all())

    def rows_of(self, items: Any) -> _Rows:
        return {row[0]: row for row in map(attrgetter(*self.columns), items)}

    def write(self, tx: Transaction, night_id: str, old: _Rows, new: _Rows) -> None:
        """A changed row is deleted and added again, which makes two statements of any change."""
        if gone := [key for key, row in old.items() if new.get(key) != row]:
            own = delete(self.table).filter_by(night_id=night_id)
            tx.run(own.where(self.table.c[self.columns[0]].in_(gone)))
        added = (row for key, row in new.items() if old.get(key) != row)
        rows = [dict(zip(self.columns, row, strict=True), night_id=night_id) for row in added]
        tx.run_each(insert(self.table), rows)


_ENTRIES = _Part(club_entries, [each.name for each in fields(Entry)])
_GAMES = _Part(club_games, [each.name for each in fields(ClubGame)])


def read(tx: Transaction, club: Club, night_id: str) -> StoredNight:
    row = tx.row(select(club_nights).filter_by(id=night_id, club_id=club.id))
    if row is None:
        raise NotFound("The club has no such night.")
    night = Night(
        **{name: getattr(row, name) for name in _OWN_COLUMNS},
        entries={each.member: Entry(*each) for each in _ENTRIES.read(tx, night_id, "arrival")},
        games=[ClubGame(*each) for each in _GAMES.read(tx, night_id, "number")],
        phones=frozenset(member.id for member in club.by_guest.values()),
    )
    return StoredNight(night_id, row.title, row.season, night)


def latest(tx: Transaction, club: Club) -> StoredNight | None:
    """The only one that can have games to play."""
    night_id = tx.run(_LATEST, club=club.id).scalar()
    return read(tx, club, night_id) if night_id else None


def add(tx: Transaction, club: Club, stored: StoredNight, at: float, *, is_imported: bool) -> None:
    night = stored.night
    facts = {"id": stored.id, "club_id": club.id, "season": stored.season, "title": stored.title}
    tx.run(insert(club_nights), **facts, opened_at=at, is_imported=is_imported, **_own(night))
    _ENTRIES.write(tx, stored.id, {}, _ENTRIES.rows_of(night.entries.values()))
    _GAMES.write(tx, stored.id, {}, _GAMES.rows_of(night.games))


@contextmanager
def changing(tx: Transaction, club: Club, stored: StoredNight) -> Iterator[Night]:
    """The one way to change a night. The pairings that follow are saved with the change."""
    night = stored.night
    own, calls = _own(night), _calls(night)
    entries, games = _ENTRIES.rows_of(night.entries.values()), _GAMES.rows_of(night.games)
    yield night
    running.advance(night, tx.now, random.Random(stored.id).randrange)
    if _own(night) != own:
        tx.run(update(club_nights).filter_by(id=stored.id), **_own(night))
    _ENTRIES.write(tx, stored.id, entries, _ENTRIES.rows_of(night.entries.values()))
    _GAMES.write(tx, stored.id, games, _GAMES.rows_of(night.games))
    note_change(tx, club)
    if night.is_over != own["is_over"]:
        tell_members(tx, club)
    _tell_those_called(tx, club, calls, _calls(night))


def _own(night: Night) -> dict[str, Any]:
    return {name: getattr(night, name) for name in _OWN_COLUMNS}


def _calls(night: Night) -> _Rows:
    called = (game for game in night.games if game.is_online_call)
    return {p: (game.number, game.answered) for game in called for p in game.players}


def _tell_those_called(tx: Transaction, club: Club, old: _Rows, new: _Rows) -> None:
    changed = [club.members[p] for p in old.keys() | new.keys() if old.get(p) != new.get(p)]
    guests.change_inbox(tx, *filter(None, (member.guest_id for member in changed)))
    for member in changed:
        if member.guest_id and member.id in new and new[member.id][1] is None:
            queue.add(tx, member.guest_id, club.id, _PUSH_AFTER_SECONDS)

"""A season's nights, and bringing some in from a results file."""

import secrets
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import select

from cribbage.competition.club.night import Entry, Night
from cribbage.competition.club.standings import Result
from cribbage.store.clubs import members, night_rows, nights
from cribbage.store.clubs.club import Club, note_change
from cribbage.store.clubs.names import likeness
from cribbage.store.clubs.night_rows import StoredNight
from cribbage.store.clubs.results_file import BadResults, Row
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import Unavailable
from cribbage.store.players.names import name_key
from cribbage.store.schema import club_nights


class Imported(NamedTuple):
    nights: int
    games: int
    members: tuple[str, ...]
    passed_over: tuple[str, ...]


def nights_in(tx: Transaction, club: Club, season: int) -> list[StoredNight]:
    own = select(club_nights.c.id).filter_by(club_id=club.id, season=season)
    in_order = tx.run(own.order_by(club_nights.c.opened_at)).scalars().all()
    return [night_rows.read(tx, club, night_id) for night_id in in_order]


def start_next(tx: Transaction, club: Club, after: int) -> None:
    if after == club.season:
        nights.require_none_on(tx, club)
        if not nights.require_room(tx, club, 0):
            raise Unavailable("This season has had no nights yet.")
        note_change(tx, club, season=after + 1)


def bring_in(tx: Transaction, club: Club, rows: Sequence[Row], untitled: str) -> Imported:
    """A night with just the games of one that the season has is passed over."""
    ids, new_names = _members_in(club, rows)
    ids |= members.add_rows(tx, club, new_names)
    by_title: dict[str, list[Row]] = {}
    for row in rows:
        by_title.setdefault(row.night or untitled, []).append(row)
    known = [Counter(each.night.results) for each in nights_in(tx, club, club.season)]
    found = {title: _night_of(games, ids) for title, games in by_title.items()}
    fresh = {title: night for title, night in found.items() if Counter(night.results) not in known}
    taken, now = nights.require_room(tx, club, len(fresh)), time.time()
    for place, (title, night) in enumerate(fresh.items()):
        if title in taken and title != untitled:
            raise BadResults(
                f"row {by_title[title][0].number}: the season has a night called “{title}” with "
                "other results. Delete that night first, or give this one another title"
            )
        stored = StoredNight(secrets.token_hex(6), nights.untaken(title, taken), club.season, night)
        night_rows.add(tx, club, stored, now + place / 1000, is_imported=True)
    note_change(tx, club)
    games = sum(len(night.games) for night in fresh.values())
    passed_over = tuple(title for title in found if title not in fresh)
    return Imported(len(fresh), games, tuple(new_names), passed_over)


def _members_in(club: Club, rows: Iterable[Row]) -> tuple[dict[str, str], list[str]]:
    """The ids of those who are members, by name, and the names of the rest."""
    listed = {likeness(member.name): member for member in club.members.values()}
    first_rows: dict[str, int] = {}
    for row in rows:
        for name in _players(row.result):
            first_rows.setdefault(name, row.number)
    ids = {}
    for name, number in first_rows.items():
        if member := listed.get(likeness(name)):
            if name_key(member.name) != name_key(name):
                raise BadResults(
                    f"row {number}: is “{name}” the club's “{member.name}”? Spell it the same way, "
                    "or add a surname"
                )
            ids[name] = member.id
    return ids, [name for name in first_rows if name not in ids]


def _night_of(rows: Iterable[Row], ids: dict[str, str]) -> Night:
    night = Night(stage="games", is_closed=True, is_over=True)
    had = Counter[str]()
    for row in rows:
        players = [ids[name] for name in _players(row.result)]
        for player in players:
            night.entries.setdefault(player, Entry(player, len(night.entries), "board"))
        had.update(players)
        one, two = (*players, None)[:2]
        game = night.add_game(max(had[player] for player in players), 0, one or "", two)
        game.how = "bye" if row.is_bye else "board" if two else "online"
        game.settle(0 if row.result.winner else 1, row.result.loser_score)
    night.games_each = max(had.values())
    return night


def _players(result: Result) -> list[str]:
    return [name for name in (result.winner, result.loser) if name]

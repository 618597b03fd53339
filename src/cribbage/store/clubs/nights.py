"""Opening, running and ending a night, and the scores from its real boards."""

import secrets
import time
from collections.abc import Container
from itertools import count
from typing import Any

from sqlalchemy import delete, func, select

from cribbage.competition.club import attendance, running, scores
from cribbage.competition.club.night import ClubGame, Night, Where
from cribbage.store.clubs import night_rows, rulings
from cribbage.store.clubs.club import Club, note_change, tell_members
from cribbage.store.clubs.names import LONGEST
from cribbage.store.clubs.night_rows import StoredNight, changing, read
from cribbage.store.db.transaction import Transaction
from cribbage.store.errors import NotAllowed, PastLimit, Unavailable
from cribbage.store.players.names import clean_text
from cribbage.store.schema import club_nights

MOST_A_SEASON = 100


def open_one(tx: Transaction, club: Club, title: str, options: dict[str, Any]) -> None:
    """Asked for twice, it is opened once."""
    last = night_rows.latest(tx, club)
    if last and last.night.stage == "check_in" and not last.night.is_over:
        return
    require_none_on(tx, club)
    taken = require_room(tx, club, 1)
    if last:
        with changing(tx, club, last) as night:
            running.close(night)
    title = untaken(clean_text(title, LONGEST), taken)
    stored = StoredNight(secrets.token_hex(6), title, club.season, Night(**options))
    night_rows.add(tx, club, stored, time.time(), is_imported=False)
    note_change(tx, club)
    tell_members(tx, club)


def set_options(tx: Transaction, club: Club, night_id: str, options: dict[str, Any]) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        if night.stage != "check_in":
            raise Unavailable("The night has started, so that can no longer be changed.")
        for name, value in options.items():
            setattr(night, name, value)
        for member in night.present if night.venue != "both" else ():
            online: Where = "online" if member in night.phones else "left"
            attendance.set_where(night, member, online if night.venue == "online" else "board")


def set_where(tx: Transaction, club: Club, night_id: str, member_id: str, where: Where) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        attendance.set_where(night, club.member(member_id).id, where)


def start(tx: Transaction, club: Club, night_id: str) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        running.start(night)


def start_knockout(tx: Transaction, club: Club, night_id: str) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        running.start_knockout(night)


def end(tx: Transaction, club: Club, night_id: str) -> None:
    """Games under way are called off. A night that never started is not kept."""
    stored = read(tx, club, night_id)
    if stored.night.stage == "check_in":
        return _delete(tx, club, night_id)
    with changing(tx, club, stored) as night:
        links = [game.link for game in night.games if game.link]
        running.close(night)
    for link in links:
        rulings.end_table(tx, link)
    return None


def remove(tx: Transaction, club: Club, night_id: str) -> None:
    if not read(tx, club, night_id).night.is_over:
        raise Unavailable("Please end the night first.")
    _delete(tx, club, night_id)


def enter_score(
    tx: Transaction, club: Club, night_id: str, number: int, member: str, winner: int, score: int
) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        scores.enter(own_game(night, number, member), member, winner, score)


def dispute(tx: Transaction, club: Club, night_id: str, number: int, member: str) -> None:
    with changing(tx, club, read(tx, club, night_id)) as night:
        scores.dispute(own_game(night, number, member), member)


def own_game(night: Night, number: int, member: str) -> ClubGame:
    game = night.game(number)
    if member not in game.players:
        raise NotAllowed("That is not your game.")
    return game


def require_none_on(tx: Transaction, club: Club) -> None:
    on = select(func.count()).select_from(club_nights).filter_by(club_id=club.id, is_over=False)
    if tx.run(on).scalar():
        raise Unavailable("A night is on. Please end it first.")


def require_room(tx: Transaction, club: Club, nights: int) -> set[str]:
    """Gives the titles of the season's nights."""
    titles = select(club_nights.c.title).filter_by(club_id=club.id, season=club.season)
    taken = set(tx.run(titles).scalars())
    if len(taken) + nights > MOST_A_SEASON:
        raise PastLimit(f"A season has at most {MOST_A_SEASON} nights. Please start a new season.")
    return taken


def untaken(title: str, taken: Container[str]) -> str:
    """A results file tells nights apart by their titles."""
    others = (f"{title[: LONGEST - 6].rstrip()} ({n})" for n in count(2))
    return next(each for each in others if each not in taken) if title in taken else title


def _delete(tx: Transaction, club: Club, night_id: str) -> None:
    tx.run(delete(club_nights).filter_by(id=night_id))
    note_change(tx, club)
    tell_members(tx, club)

"""Who is present: in the lobby, or seated at a match.

Sockets are the facts. `settle` derives a guest's presence from them, so any change is a change
to the facts followed by a `settle`.
"""

from dataclasses import dataclass
from itertools import chain, count
from typing import Literal, NamedTuple

from sqlalchemy import String, bindparam, delete, func, insert, or_, select, update

from cribbage.store import guests as guest_store
from cribbage.store.errors import Refused
from cribbage.store.names import clean_name, name_key, numbered
from cribbage.store.schema import challenges, games, guests, presence, seats, sockets
from cribbage.store.transaction import Transaction, Wake

LISTED = 50

_ID = bindparam("id", type_=String)
_FACTS = (
    select(guests.c.name, guests.c.match_game, games.c.ended_at)
    .outerjoin(games, games.c.id == guests.c.match_game)
    .where(guests.c.id == _ID)
)
_SOCKETS = select(sockets.c.in_lobby).where(sockets.c.guest_id == _ID)
_OPPONENT = select(seats.c.guest_id).where(
    seats.c.game_id == bindparam("game"), seats.c.guest_id != _ID
)
_HOLDER = select(presence.c.guest_id).where(presence.c.name_key == bindparam("key"))
_CHANGE = update(presence).where(presence.c.guest_id == _ID)
PRESENCE = select(presence).where(presence.c.guest_id == _ID)
CHALLENGES = select(challenges).where(
    or_(challenges.c.challenger == _ID, challenges.c.challenged == _ID)
)


class Listed(NamedTuple):
    id: str
    name: str
    playing: bool


@dataclass(frozen=True, slots=True)
class Listing:
    players: tuple[Listed, ...]
    free: int
    playing: int


def settle(tx: Transaction, guest_id: str, *, renamed: bool = False) -> None:
    guest = tx.row(_FACTS, id=guest_id)
    if guest is None:
        return
    open_sockets = tx.run(_SOCKETS, id=guest_id).scalars().all()
    playing = guest.match_game is not None
    in_lobby = any(open_sockets)
    was = tx.row(PRESENCE, id=guest_id)
    if was and not was.playing and (playing or not in_lobby):
        for challenge in tx.run(CHALLENGES, id=guest_id).all():
            drop_challenge(tx, challenge.challenger, challenge.challenged, guest_id, "gone")

    changes: dict[str, object] = {}
    if not in_lobby and not (playing and (open_sockets or guest.ended_at is None)):
        if was is None:
            return
        tx.run(delete(presence).where(presence.c.guest_id == guest_id))
    else:
        if was is None or renamed:
            name = _free_name(tx, guest_id, guest.name)
            changes |= {"name": name, "name_key": name_key(name)}
        if was is None or was.playing != playing:
            changes |= {"playing": playing, "joined": tx.now, "invite": None, "returned": None}
        absent = was is not None and was.absent_since is not None
        if absent == bool(open_sockets):
            changes |= (
                {"absent_since": None, "returned": tx.now} if absent else {"absent_since": tx.now}
            )
        if not changes:
            return
        if was is None:
            tx.run(insert(presence), guest_id=guest_id, **changes)
        else:
            tx.run(_CHANGE, id=guest_id, **changes)
    _wake_onlookers(tx, guest_id, guest.match_game)


def _wake_onlookers(tx: Transaction, guest_id: str, match_game: str | None) -> None:
    tx.wakes.append(Wake("lobby"))
    tx.wake_guests(guest_id)
    if match_game:
        tx.wake_guests(*filter(None, tx.run(_OPPONENT, game=match_game, id=guest_id).scalars()))


def rename(tx: Transaction, guest_id: str, typed: str) -> None:
    name = clean_name(typed)
    if _is_taken(tx, name, guest_id):
        raise Refused("bad_name", "Someone here has that name already. Please choose another.")
    guest_store.change(tx, guest_id, name=name, named=True)
    in_play = select(games.c.id).where(games.c.id == seats.c.game_id, games.c.ended_at.is_(None))
    guest = guest_store.find(tx, guest_id)
    current = seats.c.game_id.in_([guest.quincy_game, guest.match_game])
    tx.run(update(seats).where(current, seats.c.guest_id == guest_id, in_play.exists()), name=name)
    settle(tx, guest_id, renamed=True)
    announce(tx, guest_id)


def announce(tx: Transaction, guest_id: str) -> None:
    """Have everyone who can see this guest look again."""
    _wake_onlookers(tx, guest_id, guest_store.find(tx, guest_id).match_game)
    for challenge in tx.run(CHALLENGES, id=guest_id).all():
        tx.wake_guests(challenge.challenger, challenge.challenged)


def name_of(tx: Transaction, guest_id: str) -> str:
    """As others see it."""
    row = tx.row(PRESENCE, id=guest_id) or tx.row(_FACTS, id=guest_id)
    return row.name if row else ""


def drop_challenge(
    tx: Transaction,
    challenger: str,
    challenged: str,
    by: str | None = None,
    why: Literal["declined", "withdrawn", "lapsed", "gone"] = "gone",
) -> bool:
    """Remove it, if it stands. With `by`, the other of the two is told why."""
    if not tx.run(
        delete(challenges).filter_by(challenger=challenger, challenged=challenged)
    ).rowcount:
        return False
    tx.wake_guests(challenger, challenged)
    if by:
        told = challenged if by == challenger else challenger
        tx.wakes.append(Wake("notice", told, (why, by, name_of(tx, by))))
    return True


def listing(tx: Transaction, search: str) -> Listing:
    """The latest arrivals, oldest first so that rows do not move under a finger."""
    query = select(presence.c.guest_id, presence.c.name, presence.c.playing)
    if key := name_key(search):
        query = query.where(presence.c.name_key.contains(key, autoescape=True))
    players: list[Listed] = []
    for playing in (False, True):
        newest = query.filter_by(playing=playing).order_by(presence.c.joined.desc())
        players += (Listed(*row) for row in tx.run(newest.limit(LISTED - len(players))).all()[::-1])
    counted = select(presence.c.playing, func.count()).group_by(presence.c.playing)
    totals = {row[0]: row[1] for row in tx.run(counted)}
    return Listing(tuple(players), totals.get(False, 0), totals.get(True, 0))


def _is_taken(tx: Transaction, name: str, guest_id: str) -> bool:
    holder = tx.row(_HOLDER, key=name_key(name))
    return holder is not None and holder.guest_id != guest_id


def _free_name(tx: Transaction, guest_id: str, name: str) -> str:
    choices = chain([name], (numbered(name, number) for number in count(2)))
    return next(choice for choice in choices if not _is_taken(tx, choice, guest_id))

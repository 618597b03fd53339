"""Who is present: in the lobby, or seated at a table.

Sockets are the facts. `recompute` derives a guest's presence from them, so any change is a change
to the facts followed by a `recompute`.
"""

from sqlalchemy import String, bindparam, delete, exists, insert, select, update

from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.lobby import invites, listing, open_challenges
from cribbage.store.players import guests as guest_store
from cribbage.store.players.names import name_key, search_key
from cribbage.store.schema import games, guests, presence, seats, sockets

_ID = bindparam("id", type_=String)
# At a table of three or four, the others can go on without someone who has gone.
_WANTED_FOR_REMATCH = games.c.level.is_not(None) & exists().where(
    seats.c.game_id == games.c.id, seats.c.rematch
)
_IS_AWAITED = games.c.ended_at.is_(None) | _WANTED_FOR_REMATCH
_FACTS = (
    select(guests.c.name, guests.c.match_game, _IS_AWAITED.label("is_awaited"))
    .outerjoin(games, games.c.id == guests.c.match_game)
    .where(guests.c.id == _ID)
)
_SOCKETS = select(sockets.c.in_lobby).where(sockets.c.guest_id == _ID)
_OTHERS = select(seats.c.guest_id).where(
    seats.c.game_id == bindparam("game"), seats.c.guest_id != _ID
)
_CHANGE = update(presence).where(presence.c.guest_id == _ID)


def recompute(tx: Transaction, guest_id: str, *, renamed: bool = False) -> None:
    guest = tx.row(_FACTS, id=guest_id)
    if guest is None:
        return
    open_sockets = tx.run(_SOCKETS, id=guest_id).scalars().all()
    playing = guest.match_game is not None
    in_lobby = any(open_sockets)
    was = listing.entry(tx, guest_id)
    if was and not was.playing and (playing or not in_lobby):
        for challenge in open_challenges.involving(tx, guest_id):
            open_challenges.drop(tx, challenge.challenger, challenge.challenged, guest_id, "gone")

    changes: dict[str, object] = {}
    if not in_lobby and not (playing and (open_sockets or guest.is_awaited)):
        if was is None:
            return
        tx.run(delete(presence).where(presence.c.guest_id == guest_id))
    else:
        if was is None or renamed:
            name = listing.free_name(tx, guest_id, guest.name)
            changes |= {"name": name, "name_key": name_key(name), "search_key": search_key(name)}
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
    _notify_onlookers(tx, guest_id, guest.match_game)
    if invite := invites.awaited_by(tx, was):
        invites.notify(tx, invite.host)


def _notify_onlookers(tx: Transaction, guest_id: str, match_game: str | None) -> None:
    tx.notifications.append(Notification("lobby"))
    tx.notify_guests(guest_id)
    if match_game:
        tx.notify_guests(*filter(None, tx.run(_OTHERS, game=match_game, id=guest_id).scalars()))


def announce(tx: Transaction, guest_id: str) -> None:
    """Have everyone who can see this guest look again."""
    _notify_onlookers(tx, guest_id, guest_store.find(tx, guest_id).match_game)
    invites.notify(tx, guest_id)
    if invite := invites.awaited_by(tx, listing.entry(tx, guest_id)):
        invites.notify(tx, invite.host)
    for challenge in open_challenges.involving(tx, guest_id):
        tx.notify_guests(challenge.challenger, challenge.challenged)

"""Who is present: in the lobby, or seated at a table.

Sockets and seats are the facts. `recompute` derives a guest's presence from them, so any change is
a change to the facts followed by a `recompute`.
"""

import time

from sqlalchemy import String, bindparam, delete, insert, update

from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.lobby import invites, listing, open_challenges, whereabouts
from cribbage.store.lobby.whereabouts import Whereabouts
from cribbage.store.players.names import name_key, search_key
from cribbage.store.schema import presence

_IS_THEIRS = presence.c.guest_id == bindparam("id", type_=String)
_ADD = insert(presence)
_CHANGE = update(presence).where(_IS_THEIRS)
_REMOVE = delete(presence).where(_IS_THEIRS)


def recompute(tx: Transaction, *guest_ids: str, renamed: bool = False) -> None:
    follow(tx, *whereabouts.of_any(tx, *guest_ids).values(), renamed=renamed)


def follow(tx: Transaction, *guests: Whereabouts, renamed: bool = False) -> None:
    """As `recompute`, for a caller that has the facts as they now stand."""
    no_longer_free = [
        guest.id
        for guest in guests
        if guest.has_challenges and (guest.game_id or not guest.in_lobby)
    ]
    open_challenges.drop_all(tx, no_longer_free)
    for guest in guests:
        if _update(tx, guest, renamed):
            _notify_onlookers(tx, guest)


def _update(tx: Transaction, guest: Whereabouts, renamed: bool) -> bool:
    """Whether anything changed."""
    was, playing = guest.entry, guest.game_id is not None
    if not guest.in_lobby and not (playing and (guest.is_connected or guest.is_awaited)):
        if was:
            tx.run(_REMOVE, id=guest.id)
        return was is not None
    changes: dict[str, object] = {}
    if was is None or renamed:
        name = listing.free_name(tx, guest.id, guest.own_name)
        changes |= {"name": name, "name_key": name_key(name), "search_key": search_key(name)}
    if was is None or was.playing != playing:
        # The site's clock reads the same for a whole batch of writes.
        changes |= {"playing": playing, "joined": time.time(), "returned": None}
        changes |= {"invite": None, "seeking": None}
    absent = was is not None and was.absent_since is not None
    if absent == guest.is_connected:
        changes |= (
            {"absent_since": None, "returned": tx.now} if absent else {"absent_since": tx.now}
        )
    if was is None:
        tx.run(_ADD, guest_id=guest.id, **changes)
    elif changes:
        tx.run(_CHANGE, id=guest.id, **changes)
    return bool(changes)


def _notify_onlookers(tx: Transaction, guest: Whereabouts) -> None:
    tx.notifications.append(Notification("lobby"))
    tx.notify_guests(guest.id, *guest.company)
    if guest.entry and (invite := invites.with_code(tx, guest.entry.invite)):
        invites.notify(tx, invite.host)


def announce(tx: Transaction, guest_id: str) -> None:
    """Have everyone who can see this guest look again."""
    for guest in whereabouts.of_any(tx, guest_id).values():
        _notify_onlookers(tx, guest)
    invites.notify(tx, guest_id)
    for challenge in open_challenges.involving(tx, guest_id):
        tx.notify_guests(challenge.challenger, challenge.challenged)

"""Which servers are alive, and which sockets each holds."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, func, insert, select, update

from cribbage.store import challenges, invites, matches, presence, schema
from cribbage.store.transaction import Transaction

DEAD_AFTER_SECONDS = 10
# Sweeping a large server's guests in one go would hold up everyone's moves.
_SWEPT_AT_ONCE = 50

_SERVERS, _SOCKETS, _GUESTS = schema.servers, schema.sockets, schema.guests
_FORGET = delete(_SOCKETS).where(_SOCKETS.c.id == bindparam("socket"))
_HELD = select(_SOCKETS.c.id, _SOCKETS.c.guest_id, _SOCKETS.c.in_lobby)
_ORPHANS = _HELD.where(~exists().where(_SERVERS.c.id == _SOCKETS.c.server_id)).limit(_SWEPT_AT_ONCE)


class Socket(NamedTuple):
    id: str
    guest_id: str
    in_lobby: bool


def site_id(tx: Transaction) -> str:
    return str(tx.run(select(schema.site.c.id)).scalar_one())


def beat(tx: Transaction, server_id: str) -> bool:
    """Say that this server lives. False if it was taken for dead, or is new."""
    if tx.run(update(_SERVERS).filter_by(id=server_id), beat=tx.now).rowcount:
        return True
    tx.run(insert(_SERVERS), id=server_id, beat=tx.now)
    return False


def count_alive(tx: Transaction) -> int:
    return int(tx.run(select(func.count()).select_from(_SERVERS)).scalar_one())


def open_socket(tx: Transaction, server_id: str, socket: Socket) -> None:
    """Also records a socket's joining or leaving the lobby."""
    tx.run(_FORGET, socket=socket.id)
    tx.run(insert(_SOCKETS), server_id=server_id, **socket._asdict())
    matches.arrive(tx, socket.guest_id)


def close_socket(tx: Transaction, socket: Socket) -> None:
    tx.run(_FORGET, socket=socket.id)
    presence.settle(tx, socket.guest_id)


def sockets_of(tx: Transaction, server_id: str) -> set[Socket]:
    return {Socket(*row) for row in tx.run(_HELD.filter_by(server_id=server_id))}


def sweep(tx: Transaction) -> bool:
    """Housekeeping that any server does for all. True if there is more to do."""
    challenges.lapse(tx)
    invites.lapse(tx)
    for guest_id in tx.run(select(_GUESTS.c.id).filter_by(edited=True)).scalars().all():
        tx.run(update(_GUESTS).filter_by(id=guest_id), edited=False)
        presence.announce(tx, guest_id)

    tx.run(delete(_SERVERS).where(_SERVERS.c.beat < tx.now - DEAD_AFTER_SECONDS))
    orphans = tx.run(_ORPHANS).all()
    for row in orphans:
        close_socket(tx, Socket(*row))
    return len(orphans) == _SWEPT_AT_ONCE

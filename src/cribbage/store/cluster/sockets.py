"""Which sockets each server holds. Presence follows from these."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import arrivals, presence
from cribbage.store.players import guests
from cribbage.store.schema import servers, sockets

_OPEN = insert(sockets)
_CHANGE = update(sockets).where(sockets.c.id == bindparam("socket"))
_FORGET = delete(sockets).where(sockets.c.id == bindparam("socket"))
_HELD = select(*sockets.c["id", "guest_id", "in_lobby", "protocol", "looking_at"])


class Socket(NamedTuple):
    id: str
    guest_id: str
    in_lobby: bool
    protocol: int
    looking_at: str | None = None


def open_socket(tx: Transaction, server_id: str, socket: Socket) -> None:
    """Also records a socket's joining or leaving the lobby, and what it is looking at."""
    tx.lock(socket.guest_id)
    place = {"in_lobby": socket.in_lobby, "looking_at": socket.looking_at}
    if not tx.run(_CHANGE, socket=socket.id, **place).rowcount:
        guests.require(tx, socket.guest_id)
        tx.run(_OPEN, server_id=server_id, **socket._asdict())
    arrivals.arrive(tx, socket.guest_id)


def close_socket(tx: Transaction, socket: Socket) -> None:
    tx.lock(socket.guest_id)
    tx.run(_FORGET, socket=socket.id)
    presence.recompute(tx, socket.guest_id)


def held_by(tx: Transaction, server_id: str) -> set[Socket]:
    return {Socket(*row) for row in tx.run(_HELD.filter_by(server_id=server_id))}


def close_if_orphaned(tx: Transaction, server_id: str, socket: Socket) -> None:
    """Its server may have been only slow, and be back."""
    tx.lock(server_id, socket.guest_id)
    if not tx.row(select(servers).filter_by(id=server_id)):
        close_socket(tx, socket)

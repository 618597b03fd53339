"""Which sockets each server holds. Presence follows from these."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, insert, select

from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import arrivals, presence
from cribbage.store.schema import servers, sockets

_FORGET = delete(sockets).where(sockets.c.id == bindparam("socket"))
_HELD = select(sockets.c.id, sockets.c.guest_id, sockets.c.in_lobby, sockets.c.protocol)


class Socket(NamedTuple):
    id: str
    guest_id: str
    in_lobby: bool
    protocol: int


def open_socket(tx: Transaction, server_id: str, socket: Socket) -> None:
    """Also records a socket's joining or leaving the lobby."""
    tx.run(_FORGET, socket=socket.id)
    tx.run(insert(sockets), server_id=server_id, **socket._asdict())
    arrivals.arrive(tx, socket.guest_id)


def close_socket(tx: Transaction, socket: Socket) -> None:
    tx.run(_FORGET, socket=socket.id)
    presence.recompute(tx, socket.guest_id)


def held_by(tx: Transaction, server_id: str) -> set[Socket]:
    return {Socket(*row) for row in tx.run(_HELD.filter_by(server_id=server_id))}


def without_a_server(tx: Transaction, most: int) -> list[Socket]:
    orphans = _HELD.where(~exists().where(servers.c.id == sockets.c.server_id))
    return [Socket(*row) for row in tx.run(orphans.limit(most))]

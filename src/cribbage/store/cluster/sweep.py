"""Clearing away what has lapsed or been left behind. Any server does it for all."""

from sqlalchemy import select, update

from cribbage.store.cluster import servers, sockets
from cribbage.store.db.transaction import Transaction
from cribbage.store.lobby import challenges, invites, presence
from cribbage.store.schema import guests

# Sweeping a large server's guests in one go would hold up everyone's moves.
_AT_ONCE = 50


def sweep(tx: Transaction) -> bool:
    """True if there is more to do."""
    challenges.lapse(tx)
    invites.lapse(tx)
    for guest_id in tx.run(select(guests.c.id).filter_by(edited=True)).scalars().all():
        tx.run(update(guests).filter_by(id=guest_id), edited=False)
        presence.announce(tx, guest_id)

    servers.forget_dead(tx)
    orphans = sockets.without_a_server(tx, _AT_ONCE)
    for socket in orphans:
        sockets.close_socket(tx, socket)
    return len(orphans) == _AT_ONCE

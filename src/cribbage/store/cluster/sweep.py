"""What has lapsed or been left behind. One server clears it away for all."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import bindparam, exists, literal, null, select, union_all

from cribbage.store import schema
from cribbage.store.cluster import servers, sockets
from cribbage.store.db.transaction import Transaction
from cribbage.store.db.writes import Work
from cribbage.store.lobby import challenges, invites, listing
from cribbage.store.players import moderation

_C, _I, _S = schema.challenges.c, schema.invites.c, schema.servers.c
_NOW = bindparam("now", type_=_C.lapses.type)
_DUE = union_all(
    select(literal("challenge"), _C.challenger, _C.challenged).where(_C.lapses <= _NOW),
    select(literal("invite"), _I.host, null()).where(_I.lapses <= _NOW),
    select(literal("guest"), schema.guests.c.id, null()).where(schema.guests.c.edited),
    select(literal("server"), _S.id, null()).where(_S.beat < _NOW - servers.DEAD_AFTER_SECONDS),
)
_ORPHANS = select(schema.sockets).where(~exists().where(_S.id == schema.sockets.c.server_id))


def due(tx: Transaction) -> list[Work]:
    """A write for each thing. It looks again under its own locks, so it is safe to run twice."""
    return [*_lapsed(tx), *listing.recount(tx)]


def _lapsed(tx: Transaction) -> Iterator[Work]:
    for kind, one, other in tx.run(_DUE, now=tx.now):
        match kind:
            case "challenge":
                yield partial(challenges.lapse, challenger=one, challenged=other)
            case "invite":
                yield partial(invites.lapse, host=one)
            case "guest":
                yield partial(moderation.announce, guest_id=one)
            case "server":
                yield partial(servers.forget_if_dead, server_id=one)


def orphans(tx: Transaction) -> list[Work]:
    """Likewise, for the sockets of servers that have been forgotten."""
    return [
        partial(
            sockets.close_if_orphaned,
            server_id=row.server_id,
            socket=sockets.Socket(row.id, row.guest_id, row.in_lobby, row.protocol),
        )
        for row in tx.run(_ORPHANS)
    ]

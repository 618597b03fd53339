"""What has lapsed or been left behind. One server clears it away for all."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import (
    Column,
    ColumnElement,
    bindparam,
    exists,
    func,
    literal,
    null,
    select,
    union_all,
)

from cribbage.store import schema
from cribbage.store.clubs import progress
from cribbage.store.cluster import servers, sockets
from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.db.writes import Work
from cribbage.store.lobby import challenges, invites, listing, seeking
from cribbage.store.players import moderation
from cribbage.store.slow import deadlines, open_offers

_C, _I, _O, _S = schema.challenges.c, schema.invites.c, schema.offers.c, schema.servers.c
_NOW = bindparam("now", type_=_C.lapses.type)


def _has_come(time: Column[float]) -> ColumnElement[bool]:
    """Asked with EXISTS, PostgreSQL expects an early match and reads the whole table."""
    return select(func.min(time)).where(time.is_not(None)).scalar_subquery() <= _NOW


_DUE = union_all(
    select(literal("challenge"), _C.challenger, _C.challenged).where(_C.lapses <= _NOW),
    select(literal("invite"), _I.host, null()).where(_I.lapses <= _NOW),
    select(literal("offer"), _O.code, null()).where(_O.lapses <= _NOW),
    select(literal("guest"), schema.guests.c.id, null()).where(schema.guests.c.edited),
    select(literal("seekers"), null(), null()).where(seeking.ANY),
    select(literal("jobs"), null(), null()).where(
        _has_come(schema.pushes.c.due) | _has_come(schema.slow_games.c.thinks)
    ),
    select(literal("server"), _S.id, null()).where(_S.beat < _NOW - servers.DEAD_AFTER_SECONDS),
)
_ORPHANS = select(schema.sockets).where(~exists().where(_S.id == schema.sockets.c.server_id))


def due(tx: Transaction) -> list[Work]:
    """A write for each thing. It looks again under its own locks, so it is safe to run twice."""
    late = (partial(deadlines.enforce, game_id=game_id) for game_id in deadlines.due(tx))
    calls = (partial(progress.drop_lapsed_calls, club_id=c) for c in progress.with_lapsed_calls(tx))
    return [*_lapsed(tx), *late, *calls, *listing.recount(tx)]


def _lapsed(tx: Transaction) -> Iterator[Work]:
    for kind, one, other in tx.run(_DUE, now=tx.now).all():
        match kind:
            case "challenge":
                yield partial(challenges.lapse, challenger=one, challenged=other)
            case "invite":
                yield partial(invites.lapse, host=one)
            case "offer":
                yield partial(open_offers.lapse, code=one)
            case "guest":
                yield partial(moderation.announce, guest_id=one)
            case "seekers":
                yield from seeking.due(tx)
            case "jobs":
                yield lambda tx: tx.notifications.append(Notification("jobs"))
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

"""Which servers are alive, and which of them sweeps."""

import secrets
import time

from sqlalchemy import bindparam, delete, func, insert, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import servers, site

DEAD_AFTER_SECONDS = 10
_SWEEPER_SILENT_SECONDS = 3

_BEAT = update(servers).where(servers.c.id == bindparam("server"))
_NEWEST = select(func.max(servers.c.id)).where(servers.c.beat >= bindparam("since"))


def new_id() -> str:
    """In the order of starting."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(3)}"


def site_id(tx: Transaction) -> str:
    return str(tx.run(select(site.c.id)).scalar_one())


def beat(tx: Transaction, server_id: str) -> bool:
    """Say that this server lives. False if it was taken for dead, or is new."""
    if tx.run(_BEAT, server=server_id, beat=tx.now).rowcount:
        return True
    # The sweeper holds this while it clears away one of this server's sockets.
    tx.lock(server_id)
    tx.run(insert(servers), id=server_id, beat=tx.now)
    return False


def sweeper(tx: Transaction) -> str:
    """The newest that is still beating. Two may both sweep for a moment, which does no harm."""
    return str(tx.run(_NEWEST, since=tx.now - _SWEEPER_SILENT_SECONDS).scalar())


def forget_if_dead(tx: Transaction, server_id: str) -> None:
    silent = servers.c.beat < tx.now - DEAD_AFTER_SECONDS
    tx.run(delete(servers).where(servers.c.id == server_id, silent))

"""Which servers are alive."""

from sqlalchemy import delete, insert, select, update

from cribbage.store import schema
from cribbage.store.db.transaction import Transaction

DEAD_AFTER_SECONDS = 10


def site_id(tx: Transaction) -> str:
    return str(tx.run(select(schema.site.c.id)).scalar_one())


def beat(tx: Transaction, server_id: str) -> bool:
    """Say that this server lives. False if it was taken for dead, or is new."""
    if tx.run(update(schema.servers).filter_by(id=server_id), beat=tx.now).rowcount:
        return True
    tx.run(insert(schema.servers), id=server_id, beat=tx.now)
    return False


def forget_dead(tx: Transaction) -> None:
    tx.run(delete(schema.servers).where(schema.servers.c.beat < tx.now - DEAD_AFTER_SECONDS))

"""A device's address at its push service, and the key by which that service knows this site."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.players import devices
from cribbage.store.schema import site, subscriptions, tokens

_S = subscriptions.c


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str


def save(tx: Transaction, device: str, subscription: Subscription) -> None:
    devices.owner(tx, device)
    tx.lock(subscription.endpoint)
    if tx.row(select(_S.device).filter_by(device=device, **subscription._asdict())):
        return
    # A browser keeps its address when it becomes another guest.
    other = (
        select(tokens.c.guest_id).join(subscriptions).where(_S.endpoint == subscription.endpoint)
    )
    tx.locked_rows(other, "guest_id")
    tx.run(delete(subscriptions).where(_S.endpoint == subscription.endpoint, _S.device != device))
    if not tx.run(
        update(subscriptions).where(_S.device == device), **subscription._asdict()
    ).rowcount:
        tx.run(insert(subscriptions), device=device, **subscription._asdict())


def drop(tx: Transaction, device: str, endpoint: str | None = None) -> None:
    """With `endpoint`, only if the device has not subscribed afresh since."""
    tx.locked_rows(select(tokens.c.guest_id).filter_by(hash=device), "guest_id")
    same = {"endpoint": endpoint} if endpoint else {}
    tx.run(delete(subscriptions).filter_by(device=device, **same))


def site_key(tx: Transaction) -> str | None:
    key: str | None = tx.run(select(site.c.push_key)).scalar()
    return key


def keep_site_key(tx: Transaction, fresh: str) -> str:
    """The first that any server made."""
    tx.lock("counts")
    tx.run(update(site).where(site.c.push_key.is_(None)), push_key=fresh)
    return site_key(tx) or fresh

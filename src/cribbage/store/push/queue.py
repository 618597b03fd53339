"""Messages waiting to be pushed. Each is written in the transaction that causes it."""

import secrets

from sqlalchemy import bindparam, delete, insert, select

from cribbage.store.db.transaction import Notification, Transaction
from cribbage.store.schema import pushes, subscriptions, tokens

_DEVICES = (
    select(subscriptions.c.device).join(tokens).where(tokens.c.guest_id == bindparam("guest"))
)
_CANCEL = delete(pushes).where(
    pushes.c.subject == bindparam("about"), pushes.c.device.in_(_DEVICES)
)


def add(tx: Transaction, guest_id: str, subject: str, delay: float = 0) -> None:
    """It takes the place of any that is waiting on the same subject, and is worded when sent."""
    tx.lock(guest_id)
    if devices := tx.run(_DEVICES, guest=guest_id).scalars().all():
        cancel(tx, guest_id, subject)
        row = {"subject": subject, "stamp": secrets.token_hex(8), "tries": 0}
        tx.run_each(insert(pushes), [row | {"device": d, "due": tx.now + delay} for d in devices])
        tx.notifications.append(Notification("jobs"))


def cancel(tx: Transaction, guest_id: str, subject: str) -> None:
    tx.lock(guest_id)
    tx.run(_CANCEL, guest=guest_id, about=subject)

"""The challenges that stand, and taking one away."""

from collections.abc import Sequence

from sqlalchemy import String, bindparam, delete, or_, select

from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.lobby import listing
from cribbage.store.schema import challenges

_ID = bindparam("id", type_=String)
_INVOLVING = select(challenges).where(
    or_(challenges.c.challenger == _ID, challenges.c.challenged == _ID)
)


def involving(tx: Transaction, guest_id: str) -> Sequence[AnyRow]:
    return tx.run(_INVOLVING, id=guest_id).all()


def drop(
    tx: Transaction,
    challenger: str,
    challenged: str,
    by: str | None = None,
    why: listing.Why = "gone",
) -> bool:
    """Remove it, if it stands. With `by`, the other of the two is told why."""
    if not tx.run(
        delete(challenges).filter_by(challenger=challenger, challenged=challenged)
    ).rowcount:
        return False
    tx.notify_guests(challenger, challenged)
    if by:
        listing.tell(tx, challenged if by == challenger else challenger, why, by=by)
    return True

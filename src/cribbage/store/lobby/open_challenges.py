"""The challenges that stand, and taking them away. Each is changed only with both guests locked."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, exists, select

from cribbage.store.db.lists import one_of
from cribbage.store.db.transaction import AnyRow, Transaction
from cribbage.store.lobby import listing
from cribbage.store.schema import challenges, guests, presence

_C = challenges.c

HAS_CHALLENGES = exists().where(_C.challenger == guests.c.id) | exists().where(
    _C.challenged == guests.c.id
)
"""For a statement that reads `guests`."""

_INVOLVING = select(challenges).where(one_of(_C.challenger) | one_of(_C.challenged))
_NAMED = _INVOLVING.add_columns(
    *(
        select(presence.c.name).where(presence.c.guest_id == column).scalar_subquery()
        for column in (_C.challenger, _C.challenged)
    )
).order_by(_C.lapses, _C.challenger, _C.challenged)
_DROP = delete(challenges).where(
    _C.challenger == bindparam("one"), _C.challenged == bindparam("other")
)


def involving(tx: Transaction, *guest_ids: str) -> Sequence[AnyRow]:
    tx.lock(*guest_ids)
    return tx.run(_INVOLVING, ids=guest_ids).all() if guest_ids else ()


def with_names(tx: Transaction, guest_ids: list[str]) -> Sequence[AnyRow]:
    """Each row ends with the challenger's name and the other's, as both are present."""
    return tx.run(_NAMED, ids=guest_ids).all() if guest_ids else ()


def drop(
    tx: Transaction,
    challenger: str,
    challenged: str,
    by: str | None = None,
    why: listing.Why = "gone",
) -> None:
    """Remove it, if it stands. With `by`, the other of the two is told why."""
    tx.lock(challenger, challenged)
    if tx.run(_DROP, one=challenger, other=challenged).rowcount:
        tx.notify_guests(challenger, challenged)
        if by:
            listing.tell(tx, challenged if by == challenger else challenger, why, by=by)


def drop_all(tx: Transaction, gone: list[str]) -> None:
    """Those of guests who are no longer free. Anyone else concerned is told."""
    for row in involving(tx, *gone):
        leavers = [each for each in (row.challenger, row.challenged) if each in gone]
        drop(tx, row.challenger, row.challenged, leavers[0] if len(leavers) == 1 else None)

"""The seats that guests have yet to get up from. A unique index allows each one of each kind."""

from typing import Literal, TypeAlias

from sqlalchemy import ScalarSelect, bindparam, literal_column, select, update

from cribbage.store.db.transaction import Transaction
from cribbage.store.schema import guests, seats

Kind: TypeAlias = Literal["computer", "online"]

_VACATE = (
    update(seats)
    .where(seats.c.game_id == bindparam("game"), seats.c.guest_id == bindparam("guest"))
    .values(active=None)
)


def game_of_guest(kind: Kind) -> ScalarSelect[str]:
    """For a statement that reads `guests`."""
    own = seats.alias()
    # Written out, as a prepared statement could not use the partial index for an unknown value.
    is_active = own.c.active == literal_column(f"'{kind}'")
    found = select(own.c.game_id).where(own.c.guest_id == guests.c.id, is_active)
    return found.correlate(guests).scalar_subquery()


def vacate(tx: Transaction, game_id: str | None, guest_id: str) -> None:
    if game_id:
        tx.lock(guest_id)
        tx.run(_VACATE, game=game_id, guest=guest_id)
        tx.notify_guests(guest_id)

"""What every store function is handed: a connection, the time, locks, and a way to notify."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, CursorResult, Executable, Row

from cribbage.store.db.locks import Locks

AnyRow: TypeAlias = Row[*tuple[Any, ...]]


class Notification(NamedTuple):
    """Says what has changed, once the transaction commits.

    A `game` carries its new action in `detail`, and a `notice` or `said` its own few words.
    `ruled` is a game that has been ended by a write, and not at its table.
    """

    topic: Literal["game", "ruled", "guest", "lobby", "notice", "said", "jobs", "everything"]
    subject: str = ""
    detail: tuple[Any, ...] = ()
    guests: tuple[str, ...] = ()
    """Another server hears of it only if one of these is connected there."""
    servers: tuple[str, ...] = ()
    """Or if it is one of these."""


def to_guest(
    topic: Literal["guest", "notice", "said"], guest_id: str, *detail: str
) -> Notification:
    return Notification(topic, guest_id, detail, (guest_id,))


@dataclass(slots=True)
class Transaction:
    connection: Connection
    now: float
    """On the site's clock."""
    locks: Locks | None = None
    notifications: list[Notification] = field(default_factory=list)
    changes: int = 0
    """How many of its statements so far may have changed something."""

    def run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        self.changes += not statement.is_select
        return self.connection.execute(statement, values)

    def run_each(self, statement: Executable, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self.changes += 1
            self.connection.execute(statement, rows)

    def row(self, statement: Executable, **values: object) -> AnyRow | None:
        return self.run(statement, **values).first()

    def lock(self, *keys: str | None) -> bool:
        """Each is a guest's id, or another text that names one thing. See locks.py."""
        return self.locks is not None and self.locks.take(set(filter(None, keys)))

    def locked_rows(self, statement: Executable, guest: str, **values: object) -> Sequence[AnyRow]:
        """The rows as they are once every guest in their column `guest` is locked."""
        while True:
            rows = self.run(statement, **values).all()
            if not (self.locks and self.lock(*(getattr(row, guest) for row in rows))):
                return rows

    def notify_guests(self, *guest_ids: str) -> None:
        self.notifications += (to_guest("guest", guest_id) for guest_id in guest_ids)

"""What every store function is handed: a connection, the time, and a way to notify servers."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, CursorResult, Executable, Row

AnyRow: TypeAlias = Row[*tuple[Any, ...]]


class Notification(NamedTuple):
    """Tells every server, once the transaction commits, what to read again.

    A `notice` or `said` is not stored: it carries its own few words in `detail`.
    """

    topic: Literal["game", "guest", "lobby", "notice", "said", "everything"]
    subject: str = ""
    detail: tuple[str, ...] = ()


@dataclass(slots=True)
class Transaction:
    connection: Connection
    now: float
    """On the site's clock."""
    notifications: list[Notification] = field(default_factory=list)

    def run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    def row(self, statement: Executable, **values: object) -> AnyRow | None:
        return self.run(statement, **values).first()

    def notify_guests(self, *guest_ids: str) -> None:
        self.notifications += (Notification("guest", guest_id) for guest_id in guest_ids)

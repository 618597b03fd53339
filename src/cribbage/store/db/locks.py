"""Locks on single players, so that writes about different players run side by side.

Whatever reads or changes a guest's rows in a write locks that guest first, and keeps the lock until
the commit. A server never waits for one: it undoes that write and tries it again, so nothing can
deadlock. SQLite has one writer at a time, and needs none of this.
"""

from sqlalchemy import JSON, Connection, bindparam, text

_EACH = (
    "SELECT count(*) FILTER (WHERE CAST({}(hashtextextended(key, 0)) AS text) = 'false')"
    " FROM json_array_elements_text(:keys) AS key"
)
_TRY, _WAIT = (
    text(_EACH.format(function)).bindparams(bindparam("keys", type_=JSON))
    for function in ("pg_try_advisory_xact_lock", "pg_advisory_xact_lock")
)


class Busy(Exception):
    """Another server's write holds one of these locks."""


class Locks:
    """Those of one transaction."""

    def __init__(self, connection: Connection, *, wait: bool) -> None:
        self._connection = connection
        self._statement = _WAIT if wait else _TRY
        self._held: set[str] = set()

    def take(self, keys: set[str]) -> bool:
        """True if any was not held already."""
        if new := keys - self._held:
            if self._connection.execute(self._statement, {"keys": sorted(new)}).scalar():
                raise Busy
            self._held |= new
        return bool(new)


def locks_for(connection: Connection, *, wait: bool) -> Locks | None:
    return Locks(connection, wait=wait) if connection.dialect.name == "postgresql" else None

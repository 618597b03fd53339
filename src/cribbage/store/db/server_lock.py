"""One server to a SQLite file: two would not hear of each other's moves."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os.path import realpath

from filelock import FileLock, Timeout

from cribbage.store.db.connect import cause_of, read_url
from cribbage.store.db.errors import UnusableDatabase


@contextmanager
def server_lock(address: str) -> Iterator[None]:
    """The system frees it however the process ends. Commands other than `serve` do not take it."""
    url = read_url(address)
    with ExitStack() as held:
        if url.drivername == "sqlite":
            refusal = f"cannot use the database {url.database}"
            lock = f"{realpath(str(url.database))}.lock"
            try:
                held.enter_context(FileLock(lock, timeout=0))
            except Timeout:
                raise UnusableDatabase(
                    f"{refusal}: another server is using it, and players on one could not play "
                    "those on the other. Stop that one, or give this one another --database"
                ) from None
            except OSError as error:
                raise UnusableDatabase(f"{refusal}: {cause_of(error)} ({lock})") from error
        yield

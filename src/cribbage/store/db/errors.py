"""What can be wrong with the database itself."""

from cribbage.rules.errors import CribbageError


class UnusableDatabase(CribbageError):
    """The database cannot be opened, and has been left as it was."""


class Damaged(UnusableDatabase):
    def __init__(self, detail: str) -> None:
        super().__init__(f"it is damaged ({detail})")


class OutOfReach(Exception):
    """The database is down, full or locked. The same request may work later."""


class NoAnswer(OutOfReach):
    def __init__(self) -> None:
        super().__init__("it did not answer in time")


def is_busy(error: BaseException | None) -> bool:
    """Whether another connection holds the SQLite file."""
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")

"""What can go wrong in the store. Each message is one line for a person to read."""

from typing import Literal, TypeAlias

from cribbage.rules.errors import CribbageError

Reason: TypeAlias = Literal[
    "malformed",
    "not_found",
    "forbidden",
    "bad_name",
    "unavailable",
    "too_many",
    "full",
    "unreadable",
]


class Refused(CribbageError):
    """A request that was understood and turned down. Nothing changed."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class UnusableDatabase(CribbageError):
    """The database cannot be opened, and has been left as it was."""


class Damaged(UnusableDatabase):
    def __init__(self, detail: str) -> None:
        super().__init__(f"it is damaged ({detail})")


class OutOfReach(Exception):
    """The database is down, full or locked. The same request may work later."""

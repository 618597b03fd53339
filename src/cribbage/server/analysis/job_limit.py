"""Bounds how many of one kind of job are under way, in all and for each guest."""

from collections.abc import Iterator
from contextlib import contextmanager

from cribbage.server.errors import RequestError


class JobLimit:
    def __init__(self, most: int, each: int) -> None:
        self._most = most
        self._each = each
        self._taken: list[str] = []

    def has_room(self, guest_id: str) -> bool:
        return len(self._taken) < self._most and self._taken.count(guest_id) < self._each

    def require_room(self, guest_id: str) -> None:
        if not self.has_room(guest_id):
            raise RequestError(
                "too_many", "The store is busy just now. Please try again in a moment."
            )

    @contextmanager
    def taken_by(self, guest_id: str) -> Iterator[None]:
        self.require_room(guest_id)
        self._taken.append(guest_id)
        try:
            yield
        finally:
            self._taken.remove(guest_id)

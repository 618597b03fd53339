"""The two seats, and things that come one to a seat."""

from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")

Seat: TypeAlias = Literal[0, 1]
BySeat: TypeAlias = tuple[T, T]

QUINCY = "Quincy"
"""His name at the table and in a record."""

SEATS: BySeat[Seat] = (0, 1)


def other(seat: Seat) -> Seat:
    return 1 if seat == 0 else 0


def put(both: BySeat[T], seat: Seat, value: T) -> BySeat[T]:
    """`both`, with this seat's value replaced."""
    return (value, both[1]) if seat == 0 else (both[0], value)

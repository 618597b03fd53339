"""Seats and sides. Seat n + 1 is on seat n's left, and partners share a side."""

from functools import cache
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Seat: TypeAlias = int
Side: TypeAlias = int
BySeat: TypeAlias = tuple[T, ...]
BySide: TypeAlias = tuple[T, ...]

QUINCY = "Quincy"
COMPUTER_PLAYERS = (QUINCY, "Mabel", "Otis")
"""Their names at the table and in a record."""


def left_of(seat: Seat, seats: int) -> Seat:
    return (seat + 1) % seats


@cache
def round_from(seat: Seat, seats: int) -> tuple[Seat, ...]:
    """Every seat, from the one on this seat's left round to itself."""
    return tuple((seat + step) % seats for step in range(1, seats + 1))


def put(each: BySeat[T], seat: Seat, value: T) -> BySeat[T]:
    """`each`, with this seat's value replaced. Every move asks, so two seats take a short way."""
    if len(each) == 2:
        return (each[0], value) if seat else (value, each[1])
    values = list(each)
    values[seat] = value
    return tuple(values)


def with_computer(computers: BySeat[str | None], seat: Seat) -> BySeat[str | None]:
    """With the next computer player who is free in this chair."""
    return put(computers, seat, next(name for name in COMPUTER_PLAYERS if name not in computers))


def computers_in(chairs: set[Seat], seats: int) -> BySeat[str | None]:
    """Who sits in these chairs. Quincy takes the one across from seat 0 if he can."""
    computers: BySeat[str | None] = (None,) * seats
    for seat in sorted(chairs, key=lambda seat: (2 * seat != seats, seat)):
        computers = with_computer(computers, seat)
    return computers

"""Pairing those who are looking for a game."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

_REACH = 40
_REACH_A_SECOND = 10


class Seeker(NamedTuple):
    waited: float
    id: str
    rating: float


def pairs(
    seekers: Iterable[Seeker], apart: Collection[frozenset[str]]
) -> Iterator[tuple[str, str]]:
    """The longest waiting gets the nearest rating, within a reach that grows with the wait."""
    left = sorted(seekers, reverse=True)
    while left:
        first = left.pop(0)
        gaps = (
            (abs(other.rating - first.rating), place)
            for place, other in enumerate(left)
            if frozenset((first.id, other.id)) not in apart
        )
        nearest = min(gaps, default=None)
        if nearest and nearest[0] <= _REACH + _REACH_A_SECOND * first.waited:
            yield first.id, left.pop(nearest[1]).id

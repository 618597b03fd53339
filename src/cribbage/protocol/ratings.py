"""A player's rating, and the leaderboard."""

from cribbage.protocol.base import Message
from cribbage.protocol.guest import Person


class RatingChange(Message):
    game: str
    rated_at: float
    won: bool
    before: int
    after: int


class Leader(Person):
    rating: int
    games: int


class Ratings(Message):
    rating: int
    games: int
    provisional: bool
    settled_after: int
    """Games."""
    changes: tuple[RatingChange, ...]
    """The latest 200, oldest first."""
    leaders: tuple[Leader, ...]

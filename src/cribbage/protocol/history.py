"""A guest's past and imported games."""

from typing import Literal

from cribbage.protocol.base import BySeat, Message, Seat


class PastGame(Message):
    id: str
    ended_at: float
    opponent: str
    """Quincy's level, or `online`."""
    name: str
    """The opponent's."""
    outcome: Literal["won", "lost", "abandoned"]
    skunk: bool
    forfeit: bool
    """The loser left or ran out of time, so the winner may have fewer points."""
    aided: bool
    on_device: bool
    """It was played without the server, which has only checked it against the rules."""
    mine: int
    theirs: int
    choices: int | None
    sound: int | None
    """Unaided choices, and how many of them were sound. Null until the game is graded."""


class PastGames(Message):
    games: tuple[PastGame, ...]
    """Newest first, 20 to a page."""
    total: int


class ImportedGame(Message):
    id: str
    imported_at: float
    players: BySeat[str]
    scores: BySeat[int]
    winner: Seat | None
    forfeit: bool


class ImportedGames(Message):
    games: tuple[ImportedGame, ...]
    """Newest first, 20 to a page."""
    total: int


class Erased(Message):
    in_play: tuple[str, ...]
    """The games that were kept, as they are not over."""


class Received(Message):
    """The answer to a game sent in from a device."""

    kept: bool
    """False if your history has been erased since it ended."""

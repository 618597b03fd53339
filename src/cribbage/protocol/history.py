"""A guest's past and imported games."""

from typing import Literal

from cribbage.protocol.base import BySeat, BySide, Message, Seat, Side
from cribbage.protocol.terms import GameName, MatchLength


class MatchPlace(MatchLength):
    number: int
    """Of this game in its match."""


class PastGame(Message):
    id: str
    ended_at: float
    opponent: str
    """Quincy's level, or `online`."""
    name: str
    """The opponent's; with three or four, that of the player on your left."""
    outcome: Literal["won", "lost", "abandoned"]
    skunk: bool
    forfeit: bool
    """The loser left or ran out of time, so the winner may have fewer points."""
    aided: bool
    on_device: bool
    """It was played without the server, which has only checked it against the rules."""
    mine: int
    theirs: int
    """With three, the better of the other two."""
    choices: int | None
    sound: int | None
    """Unaided choices, and how many of them were sound. Null until the game is graded."""
    game: GameName
    target: int
    players: BySeat[str]
    seat: Seat
    """Yours."""
    scores: BySide[int]
    """If you left a table of three or four, as they stood then."""
    match: MatchPlace | None
    in_play: bool
    """You left, and the others play on. Its record, review and grades wait for its end."""


class PastGames(Message):
    games: tuple[PastGame, ...]
    """Newest first, 20 to a page."""
    total: int


class ImportedGame(Message):
    id: str
    imported_at: float
    players: BySeat[str]
    scores: BySide[int]
    winner: Side | None
    forfeit: bool
    game: GameName
    target: int
    match: MatchPlace | None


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

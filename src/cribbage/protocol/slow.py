"""Slow games, the offers that lead to them, and watching a game."""

from typing import Literal

from cribbage.competition.pace import Days
from cribbage.protocol.base import BySeat, BySide, Message, Seat
from cribbage.protocol.game import Snapshot, Update
from cribbage.protocol.guest import Person
from cribbage.protocol.online import Departure, Link
from cribbage.protocol.terms import GameName, Terms


class ListedGame(Message):
    id: str
    state: Literal["your_turn", "over", "waiting"]
    """A game that is over for you is listed until you have seen its end."""
    game: GameName
    target: int
    players: BySeat[str]
    seat: Seat
    """Yours."""
    scores: BySide[int]
    seconds: float | None
    """Left for your move, if it is your turn and there is a clock."""
    is_urgent: bool
    """The time for your move is nearly up."""
    has_note: bool
    moved_at: float


class Asked(Person):
    state: Literal["invited", "accepted", "declined"]


class Offer(Message):
    code: str
    terms: Terms
    days: Days | None
    """For each move. Null for no clock."""
    people: tuple[Asked, ...]
    """The host first."""
    empty_chairs: int
    """Those that anyone with the link can take."""
    fingerprint: str
    """SHA-256 of the seed that the game will have."""


class Destination(Message):
    """Where a code leads you now."""

    kind: Literal["offer", "slow", "watch", "none"]
    id: str
    """The game's for `slow`, and otherwise the code."""
    offer: Offer | None = None
    link: Link | None = None
    """The offer's, for its host to send."""


class SlowTable(Message):
    game: str
    seat: Seat
    players: BySeat[Person | None]
    """Null where a computer player began the game."""
    days: Days | None
    rated: bool
    value: str
    """What you added to the shuffle."""
    number: int
    """Of the last action."""
    snapshot: Snapshot | None
    """The game as you last saw it. Null if you gave `after`."""
    updates: tuple[Update, ...]
    """All since. A view's `move` is null where the table has made that move for you."""
    readings: tuple[int, ...]
    """The updates in which the table went on from a count for you. Pause before each."""
    seconds: float | None
    """Until your time is up, or else until another player's is."""
    is_urgent: bool
    departure: Departure | None
    """Yours, from a game for three or four. You are then sent nothing of it."""
    previous_game: str | None
    """The match's last game, if you have yet to see its end."""
    next_game: str | None
    next_fingerprint: str | None
    """That of the match's next game. Send a value for it with your moves."""


class Watched(Message):
    game: str | None
    """Null while there is none to watch."""
    players: BySeat[Person | None] = ()
    snapshot: Snapshot | None = None
    """Null if the game is the one that you named."""
    updates: tuple[Update, ...] = ()

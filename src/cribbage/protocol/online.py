"""Messages about the lobby, and about the other person in a match."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, Message, Seat
from cribbage.protocol.guest import Person
from cribbage.protocol.view import Result

Phrase: TypeAlias = Literal[
    "hello", "good_luck", "nice_hand", "well_played", "ouch", "one_moment", "thanks", "good_game"
]


class Listed(Person):
    playing: bool


class LobbyList(Message):
    """The first of those present who fit the search, free players first. It may include you."""

    type: Literal["lobby"] = "lobby"
    search: str
    players: tuple[Listed, ...]
    free: int
    playing: int
    """`free` and `playing` count everyone present."""


class Challenge(Person):
    seconds: float
    """Until it lapses."""


class Standing(Message):
    """Your own place in the lobby."""

    type: Literal["standing"] = "standing"
    name: str
    """Yours here. It gains a number while someone else present has your name."""
    received: tuple[Challenge, ...]
    sent: tuple[Challenge, ...]
    waiting_for: Person | None
    """A friend whose invite you used, and who is away, is playing or has yet to answer."""


class Invite(Message):
    type: Literal["invite"] = "invite"
    url: str
    qr: tuple[str, ...]
    """The QR code's rows, with 1 for a dark square, and no margin."""
    local: bool
    """The address works only on the server's own computer."""


class InviteOpened(Message):
    """Who is waiting for your `answer_invite`. It comes again when that changes, even to nobody."""

    type: Literal["invite_opened"] = "invite_opened"
    friends: tuple[Person, ...]


class Notice(Message):
    """Why a challenge has gone. A rematch, or a wait on an invitation, can be `declined` too."""

    type: Literal["notice"] = "notice"
    what: Literal["declined", "withdrawn", "lapsed", "gone"]
    who: Person


class Countdown(Message):
    seat: Seat
    why: Literal["absent", "stalled", "reading"]
    """At zero that seat forfeits; for `reading`, the next deal starts."""
    seconds: float


class Match(Message):
    """Comes just before an online game's first snapshot, and again whenever it changes."""

    type: Literal["match"] = "match"
    game: str
    opponent: Person
    opponent_here: bool
    """Connected, and still at this table."""
    tally: BySeat[int]
    """Games won over these rematches, this one included once it is over."""
    rematch: BySeat[bool]
    """Who has asked for one."""
    countdowns: tuple[Countdown, ...]


class LeftMatch(Message):
    """You left this table, perhaps in another tab."""

    type: Literal["left_match"] = "left_match"
    game: str
    result: Result | None
    scores: BySeat[int]
    """How it ended, which a player who leaves during the last show has yet to see."""


class Said(Message):
    type: Literal["said"] = "said"
    game: str
    seat: Seat
    phrase: Phrase

"""Messages about the lobby, and about the other people at a table."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, BySide, Message, Seat
from cribbage.protocol.guest import Person
from cribbage.protocol.terms import Terms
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


class Added(Listed):
    at: int


class LobbyEdit(Message):
    """A change to the last `lobby`. Drop those at these places, then insert each of `add`."""

    type: Literal["lobby_edit"] = "lobby_edit"
    drop: tuple[int, ...]
    add: tuple[Added, ...]
    free: int
    playing: int


class Challenge(Person):
    seconds: float
    """Until it lapses."""
    terms: Terms


class Standing(Message):
    """Your own place in the lobby."""

    type: Literal["standing"] = "standing"
    name: str
    """Yours here. It gains a number while someone else present has your name."""
    received: tuple[Challenge, ...]
    sent: tuple[Challenge, ...]
    waiting_for: Person | None
    """A friend whose invite you used, and who is away, is playing or has yet to answer."""


class Found(Person):
    """Someone who is looking for a game too. It is a single, rated game of the usual kind."""

    rating: int
    provisional: bool
    seconds: float
    """Left to answer in."""
    accepted: bool
    """By you."""


class Seeking(Message):
    """Comes when it changes. It goes off when you are seated, or leave a call unanswered."""

    type: Literal["seeking"] = "seeking"
    on: bool
    found: Found | None


class Seekers(Message):
    type: Literal["seekers"] = "seekers"
    count: int
    """The others who are looking for a game."""


class Link(Message):
    url: str
    qr: tuple[str, ...]
    """The QR code's rows, with 1 for a dark square, and no margin."""
    local: bool
    """The address works only on the server's own computer."""


class Invite(Link):
    type: Literal["invite"] = "invite"
    terms: Terms
    later: bool
    """Its code is also that of an offer of a slow game, which outlasts it."""


class Invitation(Message):
    """What someone's link is to, in answer to `read_invite`."""

    type: Literal["invitation"] = "invitation"
    code: str
    host: Person
    terms: Terms


class InviteOpened(Message):
    """Who is waiting for your `answer_invite`. It comes again when that changes, even to nobody."""

    type: Literal["invite_opened"] = "invite_opened"
    friends: tuple[Person, ...]
    terms: Terms


class Chair(Message):
    """Both are null while it is empty."""

    person: Person | None
    computer: str | None


class Gathering(Message):
    """A table of three or four that is being filled. The host has the first chair."""

    terms: Terms
    chairs: BySeat[Chair]


class GatheringChanged(Message):
    """The gathering that you wait at, or else the one that you are host of."""

    type: Literal["gathering"] = "gathering"
    gathering: Gathering | None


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


class Seated(Person):
    here: bool
    """Connected, and still at this table."""
    left: bool
    rematch: bool
    """Has asked for the next game."""


class OnlineTable(Message):
    """Comes just before an online game's first snapshot, and again whenever it changes."""

    type: Literal["table"] = "table"
    game: str
    seat: Seat
    players: BySeat[Seated | None]
    """Null where a computer player began the game."""
    tally: BySide[int]
    """Games won at this table, this one included once it is over."""
    countdowns: tuple[Countdown, ...]
    rated: bool
    club: str | None
    """The id of the club that called this game. There is no rematch."""


class Departure(Message):
    why: Literal["left", "absent", "stalled"]
    is_loss: bool


class LeftTable(Message):
    """You are no longer at this table. You may have left it in another tab, or run out of time."""

    type: Literal["left_table"] = "left_table"
    game: str
    result: Result | None
    scores: BySide[int]
    """How it ended, which a player who leaves during the last show has yet to see."""
    departure: Departure | None
    """Yours, from a game for three or four that was not over."""


class Said(Message):
    type: Literal["said"] = "said"
    game: str
    seat: Seat
    phrase: Phrase

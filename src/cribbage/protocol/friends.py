"""Friends, their notes, and all that waits for a player."""

from typing import Literal

from cribbage.protocol.base import Message, Seat
from cribbage.protocol.clubs import ListedClub
from cribbage.protocol.guest import Person
from cribbage.protocol.slow import ListedGame, Offer
from cribbage.protocol.terms import Terms


class Friend(Person):
    here: bool
    playing: bool
    """In a live game with people."""
    won: int
    lost: int
    """Your own wins and losses against them."""


class Friends(Message):
    friends: tuple[Friend, ...]


class Note(Message):
    id: str
    seat: Seat
    text: str
    is_phrase: bool
    """`text` is then the name of a phrase."""
    written_at: float
    reported: bool
    """By you."""


class Notes(Message):
    notes: tuple[Note, ...]


class FriendsInvitation(Message):
    """To a live game. Its `code` is used as a link's is."""

    code: str
    host: Person
    terms: Terms


class Inbox(Message):
    games: tuple[ListedGame, ...]
    """Your turns first."""
    offers: tuple[Offer, ...]
    invitations: tuple[FriendsInvitation, ...]
    requests: tuple[Person, ...]
    """Those who have asked to be your friend."""
    friends: tuple[Person, ...]
    asked: tuple[Person, ...]
    """Those whom you have asked."""
    clubs: tuple[ListedClub, ...]
    badge: int
    """The games in which it is your turn."""


class InboxChanged(Message):
    """Fetch the inbox, and any slow game or notes on screen. It follows a welcome if need be."""

    type: Literal["inbox_changed"] = "inbox_changed"

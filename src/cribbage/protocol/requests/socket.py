"""All that a client may send over the WebSocket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from cribbage.protocol.online import Phrase
from cribbage.protocol.requests.actions import Action
from cribbage.protocol.requests.base import Id, Request
from cribbage.protocol.terms import GameChoice, Terms

MOST_ID_LENGTH = 64

Code: TypeAlias = Annotated[str, StringConstraints(max_length=64)]


class SocketRequest(Request):
    id: Annotated[str, StringConstraints(max_length=MOST_ID_LENGTH)] | None = None
    """With one, the message is answered by a `done` or an `error` that repeats it."""


class Ping(SocketRequest):
    type: Literal["ping"]


class NewGame(SocketRequest):
    """Start against the computer. A game under way is abandoned only if `replacing` names it."""

    type: Literal["new_game"]
    replacing: Id | None = None
    choice: GameChoice | None = None
    """Without one, a single game of the usual kind."""


class NextGame(SocketRequest):
    """Go on with the match against the computer, of which this game is over."""

    type: Literal["next_game"]
    game: Id


class AbandonGame(SocketRequest):
    """End a game against the computer without starting another."""

    type: Literal["abandon"]
    game: Id


class Act(SocketRequest):
    type: Literal["act"]
    game: Id
    after: Annotated[int, Field(ge=0)]
    action: Annotated[Action, Field(discriminator="kind")]


class JoinLobby(SocketRequest):
    """Send it again to change `search`, and after every reconnect."""

    type: Literal["join_lobby"]
    search: Annotated[str, StringConstraints(max_length=40)] = ""


class LeaveLobby(SocketRequest):
    type: Literal["leave_lobby"]


class AboutGuest(SocketRequest):
    type: Literal["challenge", "withdraw", "accept", "decline"]
    guest: Id
    terms: Terms | None = None
    """What you offer, or accept. Without them, a single game of the usual kind."""


class MuteOrBlock(SocketRequest):
    type: Literal["mute", "block"]
    guest: Id
    on: bool = True


class MakeInvite(SocketRequest):
    type: Literal["make_invite"]
    ask: bool = False
    """Seat nobody until you have answered an `invite_opened`."""
    terms: Terms | None = None
    later: bool = False
    """For two: opened too late, the link leads to a slow game."""
    friend: Id | None = None
    """Tell this friend of it, wherever they are."""


class DeclineInvite(SocketRequest):
    """One that this friend has sent you."""

    type: Literal["decline_invite"]
    guest: Id


class FindGame(SocketRequest):
    """It joins the lobby, and lasts for as long as you are there."""

    type: Literal["find_game"]
    on: bool = True


class AnswerFound(SocketRequest):
    type: Literal["answer_found"]
    guest: Id
    accept: bool


class CountSeekers(SocketRequest):
    type: Literal["count_seekers"]


class LookAt(SocketRequest):
    """The slow game that is on screen, of which no notification is sent meanwhile."""

    type: Literal["look_at"]
    game: Id | None


class FollowClub(SocketRequest):
    """The club that is on screen. You are sent it now, and whenever it changes."""

    type: Literal["follow_club"]
    key: Id | None
    whole: bool = False


class WithdrawInvite(SocketRequest):
    type: Literal["withdraw_invite"]


class Arrange(SocketRequest):
    """The chairs of your gathering, by seat. `start_table` then begins the game."""

    type: Literal["arrange", "start_table"]
    chairs: Annotated[tuple[Id | Literal["computer"] | None, ...], Field(max_length=4)]


class ReadInvite(SocketRequest):
    type: Literal["read_invite"]
    code: Code


class AnswerInvite(SocketRequest):
    """To a friend who has opened your invitation."""

    type: Literal["answer_invite"]
    guest: Id
    accept: bool


class StopWaiting(SocketRequest):
    """For the friend whose invitation you used."""

    type: Literal["stop_waiting"]


class UseInvite(SocketRequest):
    """Joins the lobby, and takes the seat as soon as the friend is there and free."""

    type: Literal["use_invite"]
    code: Code
    terms: Terms | None = None
    """Those that you have seen and accept."""


class AboutTable(SocketRequest):
    """`leave` frees the player. It forfeits a game that has begun, and voids one that has not."""

    type: Literal["leave", "rematch"]
    game: Id


class Say(SocketRequest):
    type: Literal["say"]
    game: Id
    phrase: Phrase


ClientMessage: TypeAlias = Annotated[
    Ping
    | NewGame
    | NextGame
    | AbandonGame
    | Act
    | JoinLobby
    | LeaveLobby
    | AboutGuest
    | MuteOrBlock
    | MakeInvite
    | WithdrawInvite
    | Arrange
    | ReadInvite
    | AnswerInvite
    | StopWaiting
    | UseInvite
    | AboutTable
    | Say
    | DeclineInvite
    | FindGame
    | AnswerFound
    | CountSeekers
    | LookAt
    | FollowClub,
    Field(discriminator="type"),
]

"""All that a client may send over the WebSocket."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StringConstraints

from cribbage.protocol.online import Phrase
from cribbage.protocol.requests.actions import Action
from cribbage.protocol.requests.base import Id, Request

MOST_ID_LENGTH = 64


class SocketRequest(Request):
    id: Annotated[str, StringConstraints(max_length=MOST_ID_LENGTH)] | None = None
    """With one, the message is answered by a `done` or an `error` that repeats it."""


class Ping(SocketRequest):
    type: Literal["ping"]


class NewGame(SocketRequest):
    """Start against Quincy. A game under way is abandoned only if `replacing` names it."""

    type: Literal["new_game"]
    replacing: Id | None = None


class AbandonGame(SocketRequest):
    """End a game against Quincy without starting another."""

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


class MuteOrBlock(SocketRequest):
    type: Literal["mute", "block"]
    guest: Id
    on: bool = True


class MakeInvite(SocketRequest):
    type: Literal["make_invite"]
    ask: bool = False
    """Seat nobody until you have answered an `invite_opened`."""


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
    code: Annotated[str, StringConstraints(max_length=64)]


class AboutMatch(SocketRequest):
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
    | AbandonGame
    | Act
    | JoinLobby
    | LeaveLobby
    | AboutGuest
    | MuteOrBlock
    | MakeInvite
    | AnswerInvite
    | StopWaiting
    | UseInvite
    | AboutMatch
    | Say,
    Field(discriminator="type"),
]

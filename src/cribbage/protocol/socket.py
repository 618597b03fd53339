"""All that the server may send over the WebSocket."""

from typing import Literal, TypeAlias

from cribbage.protocol import VERSION, game, online
from cribbage.protocol.base import Message
from cribbage.protocol.clubs import ClubChanged
from cribbage.protocol.errors import Problem
from cribbage.protocol.friends import InboxChanged
from cribbage.protocol.guest import Guest, GuestChanged


class Pong(Message):
    type: Literal["pong"] = "pong"


class Done(Message):
    """The message with this `id` has been carried out. What it brought about was sent first."""

    type: Literal["done"] = "done"
    id: str


class OpenGame(Message):
    id: str
    online: bool


class Welcome(Message):
    """The first message. A snapshot follows for each game named here."""

    type: Literal["welcome"] = "welcome"
    protocol: int = VERSION
    guest: Guest
    games: tuple[OpenGame, ...]
    """The latest against the computer, which may be over, and any online that you have not left."""


ServerMessage: TypeAlias = (
    Pong
    | Welcome
    | Done
    | Problem
    | GuestChanged
    | game.Snapshot
    | game.Update
    | game.HintGiven
    | game.Remark
    | online.LobbyList
    | online.LobbyEdit
    | online.Standing
    | online.Invite
    | online.InviteOpened
    | online.Notice
    | online.Invitation
    | online.GatheringChanged
    | online.OnlineTable
    | online.LeftTable
    | online.Said
    | online.Seeking
    | online.Seekers
    | InboxChanged
    | ClubChanged
)

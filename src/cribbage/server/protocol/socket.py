"""All that may cross the WebSocket, by direction."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from cribbage.server.protocol import learning, online, table
from cribbage.server.protocol.base import VERSION, Incoming, Outgoing, Problem
from cribbage.server.protocol.guest import Guest, GuestChanged


class Ping(Incoming):
    type: Literal["ping"]


class Pong(Outgoing):
    type: Literal["pong"] = "pong"


class Welcome(Outgoing):
    """The first message. A snapshot follows for each game named here."""

    type: Literal["welcome"] = "welcome"
    protocol: int = VERSION
    guest: Guest
    quincy_game: str | None
    """The latest game against Quincy, which may be over."""
    match: str | None
    """The online game that this guest has not yet left."""


ClientMessage: TypeAlias = Annotated[
    Ping
    | table.NewGame
    | table.Act
    | online.JoinLobby
    | online.LeaveLobby
    | online.AboutGuest
    | online.Shun
    | online.MakeInvite
    | online.UseInvite
    | online.AboutMatch
    | online.Say,
    Field(discriminator="type"),
]

ServerMessage: TypeAlias = Annotated[
    Pong
    | Welcome
    | Problem
    | GuestChanged
    | table.Snapshot
    | table.Update
    | table.HintGiven
    | learning.Remark
    | online.LobbyList
    | online.Standing
    | online.Invite
    | online.Notice
    | online.Match
    | online.LeftMatch
    | online.Said,
    Field(discriminator="type"),
]

"""A game that was played on a device, as it is sent in."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from cribbage.engine.levels import Level
from cribbage.protocol.base import BySeat, BySide
from cribbage.protocol.requests.actions import Action
from cribbage.protocol.requests.base import Id, Request
from cribbage.protocol.terms import GameName

Time = Annotated[float, Field(ge=0, le=1e11)]
Seat = Annotated[int, Field(ge=0, le=3)]


class Abandon(Request):
    kind: Literal["abandon"]


class DeviceRules(Request):
    own_count: BySeat[bool]
    muggins: bool
    skunks: bool
    solo: bool
    game: GameName = "six-card"
    target: int = 121
    first_dealer: Seat | None = None


class DeviceMatch(Request):
    """As it stood when this game began."""

    kind: Literal["best_of", "points"]
    length: int
    tally: BySide[Annotated[int, Field(ge=0, le=100)]]
    number: Annotated[int, Field(ge=1, le=100)]


class DeviceGame(Request):
    id: Id
    level: Level
    seed: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
    rules: DeviceRules
    match: DeviceMatch | None = None
    log: tuple[tuple[Seat, Annotated[Action | Abandon, Field(discriminator="kind")]], ...]
    started_at: Time
    ended_at: Time
    sent_at: Time
    """All three are by the device's clock, which may be wrong. Only their differences count."""

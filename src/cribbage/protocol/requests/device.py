"""A game that was played on a device, as it is sent in."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from cribbage.engine.levels import Level
from cribbage.protocol.base import BySeat, Seat
from cribbage.protocol.requests.actions import Action
from cribbage.protocol.requests.base import Id, Request

Time = Annotated[float, Field(ge=0, le=1e11)]


class Abandon(Request):
    kind: Literal["abandon"]


class DeviceRules(Request):
    own_count: BySeat[bool]
    muggins: bool
    skunks: bool
    solo: bool


class DeviceGame(Request):
    id: Id
    level: Level
    seed: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
    rules: DeviceRules
    log: tuple[tuple[Seat, Annotated[Action | Abandon, Field(discriminator="kind")]], ...]
    started_at: Time
    ended_at: Time
    sent_at: Time
    """All three are by the device's clock, which may be wrong. Only their differences count."""

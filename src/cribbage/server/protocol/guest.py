"""A guest, and what they have chosen in Settings."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from cribbage.engine.levels import Level
from cribbage.server.protocol.base import Incoming, Outgoing

Tip = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,24}$")]


class Settings(BaseModel):
    """`level`, `counting`, `muggins` and `skunks` wait for the next game."""

    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)

    level: Level = Level("medium")
    counting: Literal["table", "me"] = "table"
    muggins: bool = False
    """Has effect only when `counting` is `me`."""
    skunks: bool = True
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    four_colour: bool = False
    remarks: bool = True
    coach: bool = False
    sound: bool = False
    letter_keys: bool = True
    tips_seen: Annotated[tuple[Tip, ...], Field(max_length=40)] = ()
    """The first-game pointers already shown."""


class GuestChange(Incoming):
    """Only what is given changes, within `settings` too."""

    name: str | None = None
    settings: Settings | None = None


class Person(Outgoing):
    id: str
    name: str


class Guest(Outgoing):
    id: str
    name: str
    named: bool
    """Whether they chose the name themselves."""
    settings: Settings
    muted: tuple[Person, ...]
    blocked: tuple[Person, ...]


class GuestChanged(Outgoing):
    type: Literal["guest"] = "guest"
    guest: Guest

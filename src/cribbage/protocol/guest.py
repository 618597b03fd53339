"""A guest, and what they have chosen in Settings."""

from dataclasses import field
from typing import Annotated, Literal

from cribbage.competition.terms import Setup
from cribbage.engine.levels import Level
from cribbage.protocol.base import Constraint, Message
from cribbage.protocol.terms import GameChoice

Tip = Annotated[str, Constraint(pattern=r"^[a-z_]{1,24}$")]


class Settings(Message):
    """`level`, `counting`, `muggins` and `skunks` wait for the next game."""

    level: Level = Level("medium")
    counting: Literal["table", "me"] = "table"
    muggins: bool = False
    """Has effect only when `counting` is `me`."""
    skunks: bool = True
    choice: GameChoice = field(default_factory=GameChoice)
    """The game last chosen against the computer. It is only kept for the client."""
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    four_colour: bool = False
    remarks: bool = True
    coach: bool = False
    par_marks: bool = False
    counts_said: Literal["no", "shown", "aloud"] = "no"
    """The traditional way: "fifteen two, fifteen four, and a pair is six"."""
    sound: bool = False
    letter_keys: bool = True
    watchers: bool = True
    """Friends, and those with a table's link, may watch."""
    tips_seen: Annotated[tuple[Tip, ...], Constraint(max_length=40)] = ()
    """The first-game tips already shown."""
    lessons_done: Annotated[tuple[Tip, ...], Constraint(max_length=100)] = ()
    ending_due: Annotated[str, Constraint(pattern=r"^[\w-]{0,64}$")] = ""
    """The game against Quincy whose result the player has yet to see, on any device."""

    def against_the_computer(self, choice: GameChoice | None) -> Setup:
        own_count = self.counting == "me"
        terms = (choice or GameChoice()).agreed(own_count, own_count and self.muggins)
        return terms.against_the_computer(skunks=self.skunks)


class Person(Message):
    id: str
    name: str


class Guest(Message):
    id: str
    name: str
    named: bool
    """Whether they chose the name themselves."""
    settings: Settings
    muted: tuple[Person, ...]
    blocked: tuple[Person, ...]
    erased_at: float | None
    """When they last erased their history."""


class GuestChanged(Message):
    type: Literal["guest"] = "guest"
    guest: Guest


class MoveCode(Message):
    code: str
    seconds: int
    lapses_at: float


class MoveCodeStatus(Message):
    lapses_at: float | None
    """That of your latest code, which tells it from any other. Null once it has been used."""

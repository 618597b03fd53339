"""What happens at the table. An event holds only what every seat can see.

These are not frozen, as a replay makes hundreds, and a frozen one is far slower to make.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cribbage.rules.cards import Card
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.state import Award, Game


@dataclass(slots=True)
class HasCut:
    """One seat has cut for deal. Its card stays down until all have."""

    seat: Seat
    kind: Literal["has_cut"] = "has_cut"


@dataclass(slots=True)
class CutShown:
    cards: BySeat[Card | None]
    """None for a seat that was not in the tie."""
    dealer: Seat | None
    """None after a tie."""
    kind: Literal["cut_shown"] = "cut_shown"


@dataclass(slots=True)
class Dealt:
    dealer: Seat
    kind: Literal["dealt"] = "dealt"


@dataclass(slots=True)
class Discarded:
    seat: Seat
    kind: Literal["discarded"] = "discarded"


@dataclass(slots=True)
class StarterTurned:
    card: Card
    kind: Literal["starter_turned"] = "starter_turned"


@dataclass(slots=True)
class Laid:
    seat: Seat
    card: Card
    count: int
    kind: Literal["laid"] = "laid"


@dataclass(slots=True)
class SaidGo:
    seat: Seat
    kind: Literal["said_go"] = "said_go"


@dataclass(slots=True)
class Scored:
    """Points before the show."""

    award: Award
    kind: Literal["scored"] = "scored"


@dataclass(slots=True)
class CountRestarted:
    kind: Literal["count_restarted"] = "count_restarted"


@dataclass(slots=True)
class Shown:
    """A hand or crib is before this seat, counted or waiting for its claim."""

    kind: Literal["shown"] = "shown"


@dataclass(slots=True)
class FinishedReading:
    seat: Seat
    kind: Literal["finished_reading"] = "finished_reading"


@dataclass(slots=True)
class Undone:
    kind: Literal["undone"] = "undone"


@dataclass(slots=True)
class Departed:
    """A person has gone, and a computer player has their chair."""

    seat: Seat
    why: Literal["left", "absent", "stalled"]
    kind: Literal["departed"] = "departed"


@dataclass(slots=True)
class Ended:
    kind: Literal["ended"] = "ended"


Event: TypeAlias = (
    HasCut
    | CutShown
    | Dealt
    | Discarded
    | StarterTurned
    | Laid
    | SaidGo
    | Scored
    | CountRestarted
    | Shown
    | FinishedReading
    | Undone
    | Departed
    | Ended
)


@dataclass(slots=True)
class Step:
    """An event, and the game just after it."""

    event: Event
    game: Game
    only: Seat | None = None
    """Each seat reads the show at its own pace, so some steps are one seat's alone."""


Steps: TypeAlias = list[Step]
"""What has happened so far in one action. Each part of the rules adds to it."""

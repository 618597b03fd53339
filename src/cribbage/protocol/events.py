"""What happens at the table. An event holds only what every seat can see."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, Card, Message, Seat
from cribbage.protocol.view import Award


class HasCut(Message):
    """One seat has cut for deal. Its card stays down until all have."""

    seat: Seat
    kind: Literal["has_cut"] = "has_cut"


class CutShown(Message):
    cards: BySeat[Card | None]
    """Null for a seat that was not in the tie."""
    dealer: Seat | None
    """None after a tie."""
    kind: Literal["cut_shown"] = "cut_shown"


class Dealt(Message):
    dealer: Seat
    kind: Literal["dealt"] = "dealt"


class Discarded(Message):
    seat: Seat
    kind: Literal["discarded"] = "discarded"


class StarterTurned(Message):
    card: Card
    kind: Literal["starter_turned"] = "starter_turned"


class Laid(Message):
    seat: Seat
    card: Card
    count: int
    kind: Literal["laid"] = "laid"


class SaidGo(Message):
    seat: Seat
    kind: Literal["said_go"] = "said_go"


class Scored(Message):
    """Points before the show."""

    award: Award
    kind: Literal["scored"] = "scored"


class CountRestarted(Message):
    kind: Literal["count_restarted"] = "count_restarted"


class Shown(Message):
    """A hand or crib is before this seat, counted or waiting for its claim."""

    kind: Literal["shown"] = "shown"


class FinishedReading(Message):
    seat: Seat
    kind: Literal["finished_reading"] = "finished_reading"


class Undone(Message):
    kind: Literal["undone"] = "undone"


class Departed(Message):
    """A person has gone, and a computer player has their chair."""

    seat: Seat
    why: Literal["left", "absent", "stalled"]
    kind: Literal["departed"] = "departed"


class Ended(Message):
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

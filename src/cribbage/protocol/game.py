"""Messages about a game in play, against Quincy or online."""

from typing import TYPE_CHECKING, Literal

from cribbage.engine.levels import Level
from cribbage.protocol.base import BySeat, Card, Message, message_from
from cribbage.protocol.events import Event
from cribbage.protocol.view import View
from cribbage.rules import seats
from cribbage.rules.board import DOUBLE_SKUNK_LINE, SKUNK_LINE
from cribbage.rules.cards import DEALT_EACH, DISCARDS_EACH
from cribbage.rules.state import GAME_HOLE
from cribbage.table import hints
from cribbage.table.table import Outcome, Table

if TYPE_CHECKING:
    from cribbage.engine.explain.advice import Advice


class HouseRules(Message):
    own_count: BySeat[bool] = (False, False)
    """Which seats claim their own hand and crib."""
    muggins: bool = False
    skunks: bool = True
    solo: bool = False
    """Seat 1 is a program. Seat 0 may undo and take hints, and alone reads the show."""


class Variant(Message):
    """The numbers that make this kind of cribbage. The defaults are the usual game's."""

    target: int = GAME_HOLE
    dealt: int = DEALT_EACH
    discards: int = DISCARDS_EACH
    skunk_line: int = SKUNK_LINE
    double_skunk_line: int = DOUBLE_SKUNK_LINE
    """A loser who has not reached a line is skunked, or double skunked."""


class Snapshot(Message):
    """A game as it stands. It replaces whatever was known of that game."""

    type: Literal["snapshot"] = "snapshot"
    game: str
    level: Level | None
    """Null in an online game."""
    variant: Variant
    rules: HouseRules
    fingerprint: str
    """SHA-256 of the seed."""
    number: int
    view: View


class SeenStep(Message):
    event: Event
    view: View
    """Just after the event."""


class Update(Message):
    """One saved action. `steps` is empty if it changed nothing that this seat sees."""

    type: Literal["update"] = "update"
    game: str
    number: int
    steps: tuple[SeenStep, ...]


class HintGiven(Message):
    type: Literal["hint"] = "hint"
    game: str
    number: int
    """The number of the hint's own update."""
    cards: tuple[Card, ...]
    reason: str


class Remark(Message):
    """The coach's word on a costly choice. `undo` takes it back, until the next choice."""

    type: Literal["remark"] = "remark"
    game: str
    number: int
    """The number of that choice's update."""
    chosen: tuple[Card, ...]
    better: tuple[Card, ...]
    why: str


def snapshot(table: Table, seat: seats.Seat) -> Snapshot:
    return Snapshot(
        game=table.id,
        level=table.level,
        variant=Variant(),
        rules=message_from(HouseRules, table.game.rules),
        fingerprint=table.fingerprint,
        number=table.number,
        view=message_from(View, table.view(seat)),
    )


def update(table: Table, outcome: Outcome, seat: seats.Seat) -> Update:
    steps = tuple(message_from(SeenStep, step) for step in outcome.seen_by(seat))
    return Update(game=table.id, number=outcome.number, steps=steps)


def hint(table: Table, outcome: Outcome, advice: "Advice") -> HintGiven:
    return HintGiven(game=table.id, number=outcome.number, cards=advice.cards, reason=advice.reason)


def remark(table: Table, outcome: Outcome, said: hints.Remark) -> Remark:
    return Remark(game=table.id, number=outcome.number, **said._asdict())

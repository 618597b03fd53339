"""Messages about a game in play, against the computer or online."""

from typing import Literal

from cribbage.engine.levels import Level
from cribbage.protocol.base import BySeat, Card, Message, Seat, message_from
from cribbage.protocol.events import Event
from cribbage.protocol.terms import Match, Variant
from cribbage.protocol.view import View
from cribbage.rules import view, watching
from cribbage.table import hints
from cribbage.table import table as tables
from cribbage.table.table import Outcome, Table


class HouseRules(Message):
    own_count: BySeat[bool]
    """Which seats claim their own hand and crib."""
    muggins: bool
    skunks: bool
    solo: bool
    """Seat 0 is the only person, and may undo and take hints."""
    first_dealer: Seat | None
    """In a match's later games. The first cut then shows no card."""


class Snapshot(Message):
    """A game as it stands. It replaces whatever was known of that game."""

    type: Literal["snapshot"] = "snapshot"
    game: str
    level: Level | None
    """That of the computer players. Null in a game between two people."""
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


def snapshot(table: Table, seat: Seat) -> Snapshot:
    return _snapshot(table, table.view(seat))


def watchers_snapshot(table: Table, near: Seat) -> Snapshot:
    return _snapshot(table, watching.watchers_view(table.game, near))


def watchers_update(table: Table, outcome: Outcome, near: Seat) -> Update:
    """Make it before the table advances."""
    seen = watching.watched(table.game, outcome.steps, near)
    return _update(table, outcome, [tables.SeenStep(*step) for step in seen])


def _snapshot(table: Table, seen: view.View) -> Snapshot:
    return Snapshot(
        game=table.id,
        level=table.level,
        variant=message_from(Variant, table.game.rules.variant),
        rules=message_from(HouseRules, table.game.rules),
        fingerprint=table.fingerprint,
        number=table.number,
        view=_view(table, seen),
    )


def update(table: Table, outcome: Outcome, seat: Seat) -> Update:
    return _update(table, outcome, outcome.seen_by(seat))


def _update(table: Table, outcome: Outcome, seen: list[tables.SeenStep]) -> Update:
    steps = tuple(message_from(SeenStep, step, view=_view(table, step.view)) for step in seen)
    return Update(game=table.id, number=outcome.number, steps=steps)


def _view(table: Table, seen: view.View) -> View:
    match, before = table.match_seen(seen), table.setup.match
    if not match or not before:
        return message_from(View, seen, match=None)
    gained = sum(match.tally) - sum(before.tally)
    return message_from(View, seen, match=message_from(Match, match, gained=gained))


def hint(table: Table, outcome: Outcome, advice: hints.Advice) -> HintGiven:
    return HintGiven(game=table.id, number=outcome.number, cards=advice.cards, reason=advice.reason)


def remark(table: Table, outcome: Outcome, said: hints.Remark) -> Remark:
    return Remark(game=table.id, number=outcome.number, **said._asdict())

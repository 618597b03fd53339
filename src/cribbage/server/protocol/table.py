"""Messages about a game, against Quincy or online."""

from typing import Annotated, Literal

from pydantic import Field

from cribbage.engine.levels import Level
from cribbage.rules.actions import Claim, Cut, Discard, Go, Hint, Next, Play, Undo
from cribbage.rules.cards import Card
from cribbage.rules.events import Event
from cribbage.rules.state import HouseRules
from cribbage.rules.view import SheetDeal, View
from cribbage.server.protocol.base import Id, Incoming, Outgoing


class NewGame(Incoming):
    """Start against Quincy. A game under way is abandoned only if `replacing` names it."""

    type: Literal["new_game"]
    replacing: Id | None = None


class Act(Incoming):
    type: Literal["act"]
    game: Id
    after: Annotated[int, Field(ge=0)]
    action: Annotated[
        Cut | Discard | Play | Go | Claim | Next | Undo | Hint, Field(discriminator="kind")
    ]


class Snapshot(Outgoing):
    """A game as it stands. It replaces whatever was known of that game."""

    type: Literal["snapshot"] = "snapshot"
    game: str
    level: Level | None
    """Null in an online game."""
    rules: HouseRules
    fingerprint: str
    """SHA-256 of the seed."""
    number: int
    view: View


class SeenStep(Outgoing):
    event: Annotated[Event, Field(discriminator="kind")]
    view: View
    """Just after the event."""


class Update(Outgoing):
    """One saved action. `steps` is empty if it changed nothing that this seat sees."""

    type: Literal["update"] = "update"
    game: str
    number: int
    steps: tuple[SeenStep, ...]


class HintGiven(Outgoing):
    type: Literal["hint"] = "hint"
    game: str
    number: int
    """The number of the hint's own update."""
    cards: tuple[Card, ...]
    reason: str


class ScoreSheet(Outgoing):
    deals: tuple[SheetDeal, ...]

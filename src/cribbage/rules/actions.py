"""What a seat can do. A game is its deck, its house rules and a list of these."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cribbage.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Cut:
    """Either cut. A seat's first cut for deal adds `value` to the shuffle."""

    value: str = ""
    kind: Literal["cut"] = "cut"


@dataclass(frozen=True, slots=True)
class Discard:
    cards: tuple[Card, ...]
    kind: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    kind: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class Go:
    kind: Literal["go"] = "go"


@dataclass(frozen=True, slots=True)
class Claim:
    points: int
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Next:
    """Move on from the count that this seat is reading."""

    kind: Literal["next"] = "next"


@dataclass(frozen=True, slots=True)
class Undo:
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Hint:
    """Notes that the decision now due was hinted."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Hurry:
    """Deal without waiting for the others to finish reading the show."""

    kind: Literal["hurry"] = "hurry"


@dataclass(frozen=True, slots=True)
class Forfeit:
    why: Literal["left", "absent", "stalled"] = "left"
    kind: Literal["forfeit"] = "forfeit"


@dataclass(frozen=True, slots=True)
class Abandon:
    """End the game with no winner."""

    kind: Literal["abandon"] = "abandon"


Action: TypeAlias = (
    Cut | Discard | Play | Go | Claim | Next | Undo | Hint | Hurry | Forfeit | Abandon
)

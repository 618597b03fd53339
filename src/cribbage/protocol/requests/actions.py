"""What a player may do in a game, and the rules' own action for each."""

from typing import Literal, TypeAlias

from cribbage.protocol.requests.base import Card, Request
from cribbage.rules import actions, cards


class Cut(Request):
    """Either cut. A seat's first cut for deal adds `value` to the shuffle."""

    value: str = ""
    kind: Literal["cut"] = "cut"


class Discard(Request):
    cards: tuple[Card, ...]
    kind: Literal["discard"] = "discard"


class Play(Request):
    card: Card
    kind: Literal["play"] = "play"


class Go(Request):
    kind: Literal["go"] = "go"


class Claim(Request):
    points: int
    kind: Literal["claim"] = "claim"


class Next(Request):
    """Move on from the count that this seat is reading."""

    kind: Literal["next"] = "next"


class Undo(Request):
    kind: Literal["undo"] = "undo"


class Hint(Request):
    """Notes that the decision now due was hinted."""

    kind: Literal["hint"] = "hint"


Action: TypeAlias = Cut | Discard | Play | Go | Claim | Next | Undo | Hint


def for_the_rules(sent: Action) -> actions.Action:
    match sent:
        case Cut():
            return actions.Cut(sent.value)
        case Discard():
            return actions.Discard(tuple(map(cards.Card, sent.cards)))
        case Play():
            return actions.Play(cards.Card(sent.card))
        case Go():
            return actions.Go()
        case Claim():
            return actions.Claim(sent.points)
        case Next():
            return actions.Next()
        case Undo():
            return actions.Undo()
        case Hint():
            return actions.Hint()

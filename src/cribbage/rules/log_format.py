"""Actions and house rules as they are stored, in the database and on a device.

Every release must read what any earlier one wrote. So these are spelled out here, and a change to
the rules' own classes cannot change them unnoticed.
"""

import json
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from cribbage.rules import actions
from cribbage.rules.actions import Action
from cribbage.rules.cards import Card
from cribbage.rules.state import HouseRules


class StoredAction(TypedDict):
    kind: str
    value: NotRequired[str]
    cards: NotRequired[list[str]]
    card: NotRequired[str]
    points: NotRequired[int]
    why: NotRequired[Literal["left", "absent", "stalled"]]


class StoredRules(TypedDict):
    own_count: list[bool]
    muggins: bool
    skunks: bool
    solo: bool


_BARE_ACTIONS: dict[str, Action] = {
    "go": actions.Go(),
    "next": actions.Next(),
    "undo": actions.Undo(),
    "hint": actions.Hint(),
    "hurry": actions.Hurry(),
    "abandon": actions.Abandon(),
}
_BARE_KINDS = {action: kind for kind, action in _BARE_ACTIONS.items()}


def write_action(action: Action) -> str:
    return json.dumps(action_value(action), separators=(",", ":"))


def action_value(action: Action) -> StoredAction:
    stored: StoredAction
    match action:
        case actions.Cut():
            stored = {"value": action.value, "kind": "cut"}
        case actions.Discard():
            stored = {"cards": list(action.cards), "kind": "discard"}
        case actions.Play():
            stored = {"card": action.card, "kind": "play"}
        case actions.Claim():
            stored = {"points": action.points, "kind": "claim"}
        case actions.Forfeit():
            stored = {"why": action.why, "kind": "forfeit"}
        case _:
            stored = {"kind": _BARE_KINDS[action]}
    return stored


# Nearly every action in a log has been read before: there are only 52 cards to lay.
@lru_cache(maxsize=4096)
def read_action(text: str) -> Action:
    return action_from(json.loads(text))


def action_from(stored: object) -> Action:
    """Raises ValueError for anything else."""
    match stored:
        case {"kind": "cut", "value": str(value)}:
            return actions.Cut(value)
        case {"kind": "discard", "cards": list(cards)}:
            return actions.Discard(tuple(Card(str(card)) for card in cards))
        case {"kind": "play", "card": str(card)}:
            return actions.Play(Card(card))
        case {"kind": "claim", "points": int(points)}:
            return actions.Claim(points)
        case {"kind": "forfeit", "why": "left" | "absent" | "stalled" as why}:
            return actions.Forfeit(why)
        case {"kind": str(kind)} if kind in _BARE_ACTIONS:
            return _BARE_ACTIONS[kind]
    raise ValueError("not a stored action")


def write_rules(rules: HouseRules) -> StoredRules:
    return {
        "own_count": list(rules.own_count),
        "muggins": rules.muggins,
        "skunks": rules.skunks,
        "solo": rules.solo,
    }


def read_rules(stored: object) -> HouseRules:
    """Raises ValueError for anything else."""
    match stored:
        case {
            "own_count": [bool(first), bool(second)],
            "muggins": bool(muggins),
            "skunks": bool(skunks),
            "solo": bool(solo),
        }:
            return HouseRules(own_count=(first, second), muggins=muggins, skunks=skunks, solo=solo)
    raise ValueError("not stored house rules")

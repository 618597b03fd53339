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
from cribbage.rules.variants import USUAL, variant_named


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
    game: NotRequired[str]
    target: NotRequired[int]
    computers: NotRequired[list[str | None]]
    first_dealer: NotRequired[int]


_LEFT_OUT: dict[str, object] = {
    "game": USUAL.game,
    "target": USUAL.target,
    "computers": [],
    "first_dealer": None,
}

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
    """A single game of the usual kind has only the first four keys."""
    stored: StoredRules = {
        "own_count": list(rules.own_count),
        "muggins": rules.muggins,
        "skunks": rules.skunks,
        "solo": rules.solo,
    }
    if rules.variant != USUAL:
        stored["game"], stored["target"] = rules.variant.game, rules.variant.target
    if any(rules.computers) and not rules.solo:
        stored["computers"] = list(rules.computers)
    if rules.first_dealer is not None:
        stored["first_dealer"] = rules.first_dealer
    return stored


def read_rules(stored: object) -> HouseRules:
    """Raises ValueError for anything else."""
    match _LEFT_OUT | stored if isinstance(stored, dict) else None:
        case {
            "own_count": list(own_count),
            "muggins": bool(muggins),
            "skunks": bool(skunks),
            "solo": bool(solo),
            "game": str(game),
            "target": int(target),
            "computers": list(computers),
            "first_dealer": int() | None as dealer,
        } if all(isinstance(each, bool) for each in own_count):
            variant = variant_named(game, target)
            seats = variant.seats
            if (
                len(own_count) == seats == len(computers or own_count)
                and 0 <= (dealer or 0) < seats
            ):
                return HouseRules(
                    tuple(own_count), muggins, skunks, solo, variant, tuple(computers), dealer
                )
    raise ValueError("not stored house rules")

"""What a v1 socket is sent in place of each v2 message: the fields that `schema.json` names."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, cast, get_args, get_type_hints

from cribbage.protocol import online, view
from cribbage.protocol.base import Message
from cribbage.protocol.errors import Problem
from cribbage.protocol.friends import InboxChanged
from cribbage.protocol.socket import Welcome
from cribbage.protocol.terms import Terms

_USUAL = Terms()


def schema_text() -> str:
    return files("cribbage.protocol.v1").joinpath("schema.json").read_text(encoding="utf-8")


class V1Edge:
    def __init__(self) -> None:
        self.hidden: set[str] = set()
        """The games that v1 cannot express. Nothing is said of them."""

    def translate(self, message: Message) -> object:
        """Something to write as JSON, or None if nothing is to be sent."""
        if getattr(message, "game", None) in self.hidden and not isinstance(message, Problem):
            return None
        match message:
            case Welcome():
                shown = {g.online: g.id for g in message.games if g.id not in self.hidden}
                games = {"quincy_game": shown.get(False), "match": shown.get(True)}
                return _as("Welcome", message, protocol=1, **games)
            case online.OnlineTable():
                return _match(message)
            case online.LeftTable():
                return _as("LeftMatch", message, type="left_match")
            case online.Standing():
                received = tuple(each for each in message.received if each.terms == _USUAL)
                sent = tuple(each for each in message.sent if each.terms == _USUAL)
                return _as("Standing", message, received=received, sent=sent)
            case online.InviteOpened() if message.terms != _USUAL:
                return _as("InviteOpened", message, friends=())
            case online.GatheringChanged() | online.Seeking() | InboxChanged():
                return None
        return _in_v1(message)


def _match(table: online.OnlineTable) -> dict[str, Any]:
    players = [player for player in table.players if player]
    opponent = players[1 - table.seat]
    return _as(
        "Match",
        table,
        type="match",
        opponent=_as("Person", opponent),
        opponent_here=opponent.here,
        rematch=[player.rematch for player in players],
    )


def _in_v1(value: object) -> object:
    if isinstance(value, tuple):
        return [_in_v1(each) for each in value]
    if isinstance(value, view.View):
        deal = None
        if seen := value.deal:
            said_go, holds = seen.said_go[0] if seen.said_go else None, seen.holds[1 - value.seat]
            deal = _as("DealView", seen, said_go=said_go, opponent_holds=holds)
        return _as("View", value, deal=deal, opponent_to_move=bool(value.waiting_for))
    return _as(type(value).__name__, value) if isinstance(value, Message) else value


def _as(name: str, message: Message, **changed: object) -> dict[str, Any]:
    given, kind = vars(message) | changed, cast(type, type(message))
    fields = {field: given[field] for field in _field_names()[name]}
    for field in _changed_within(kind):
        if fields.get(field):
            fields[field] = _in_v1(fields[field])
    return fields


@cache
def _changed_within(kind: type) -> tuple[str, ...]:
    """The fields that hold something of another shape in v1. The rest go out as they are."""
    return tuple(field for field, hint in get_type_hints(kind).items() if _is_changed(hint))


def _is_changed(hint: Any) -> bool:
    if not (isinstance(hint, type) and issubclass(hint, Message)):
        return any(map(_is_changed, get_args(hint)))
    kind: type = hint
    fields = _field_names().get(kind.__name__)
    return bool(fields and (set(fields) != get_type_hints(kind).keys() or _changed_within(kind)))


@cache
def _field_names() -> dict[str, tuple[str, ...]]:
    types = json.loads(schema_text())["$defs"]
    types["Laid"] = types["cribbage__rules__events__Laid"]
    return {kind: tuple(each.get("properties", ())) for kind, each in types.items()}

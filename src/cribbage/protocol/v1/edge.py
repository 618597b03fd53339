"""What a v1 socket is sent in place of each v2 message: the fields that `schema.json` names."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, get_type_hints

from cribbage.protocol import online, view
from cribbage.protocol.base import Message
from cribbage.protocol.errors import Problem
from cribbage.protocol.socket import Welcome
from cribbage.protocol.terms import Terms

_USUAL = Terms()


def schema_text() -> str:
    return files("cribbage.protocol.v1").joinpath("schema.json").read_text(encoding="utf-8")


class V1Edge:
    def __init__(self) -> None:
        self.hidden: set[str] = set()
        """The games that v1 cannot express. Nothing is said of them."""

    def text(self, message: Message) -> str | None:
        if getattr(message, "game", None) in self.hidden and not isinstance(message, Problem):
            return None
        match message:
            case Welcome():
                shown = {g.online: g.id for g in message.games if g.id not in self.hidden}
                games = {"quincy_game": shown.get(False), "match": shown.get(True)}
                return _to_json(_as("Welcome", message, protocol=1, **games))
            case online.OnlineTable():
                return _to_json(_match(message))
            case online.LeftTable():
                return _to_json(_as("LeftMatch", message, type="left_match"))
            case online.Standing():
                received = [each for each in message.received if each.terms == _USUAL]
                sent = [each for each in message.sent if each.terms == _USUAL]
                return _to_json(_as("Standing", message, received=received, sent=sent))
            case online.InviteOpened() if message.terms != _USUAL:
                return _to_json(_as("InviteOpened", message, friends=()))
            case online.GatheringChanged():
                return None
        return _to_json(message)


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


def _fields(message: Message) -> dict[str, Any]:
    kind: type = type(message)
    if _is_unchanged(kind):
        return vars(message)
    if not isinstance(message, view.View):
        return _as(kind.__name__, message)
    deal = None
    if seen := message.deal:
        said_go = seen.said_go[0] if seen.said_go else None
        deal = _as("DealView", seen, said_go=said_go, opponent_holds=seen.holds[1 - message.seat])
    return _as("View", message, deal=deal, opponent_to_move=bool(message.waiting_for))


def _as(kind: str, message: Message, **changed: object) -> dict[str, Any]:
    fields = vars(message) | changed if changed else vars(message)
    return {name: fields[name] for name in _field_names()[kind]}


@cache
def _is_unchanged(kind: type) -> bool:
    return get_type_hints(kind).keys() == set(_field_names()[kind.__name__])


@cache
def _field_names() -> dict[str, tuple[str, ...]]:
    types = json.loads(schema_text())["$defs"]
    types["Laid"] = types["cribbage__rules__events__Laid"]
    return {kind: tuple(each.get("properties", ())) for kind, each in types.items()}


_to_json = json.JSONEncoder(
    separators=(",", ":"), check_circular=False, allow_nan=False, default=_fields
).encode

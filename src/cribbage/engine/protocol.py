"""The engine protocol: one JSON request a line, one answer a line."""

import json
from typing import Any

from cribbage.engine.position import Laid, Position
from cribbage.rules.cards import Card, require_distinct
from cribbage.rules.errors import CribbageError
from cribbage.rules.parsing import parse_cards
from cribbage.rules.scoring import MAX_COUNT, playable
from cribbage.rules.state import GAME_HOLE

_KEPT = 4


class BadMessage(CribbageError):
    """A line that is not a request or answer of the protocol, or tells of an impossible deal."""


def write_request(position: Position) -> str:
    request: dict[str, object] = {
        "ask": "discard" if position.discarding else "play",
        "dealer": position.dealer,
        "scores": position.scores,
        "hand": position.hand,
    }
    if not position.discarding:
        request |= {
            "discards": position.discards,
            "starter": position.starter,
            "plays": [
                {"by": "me" if laid.mine else "opponent", "card": laid.card}
                for laid in position.plays
            ],
            "pile": position.pile,
        }
    return json.dumps(request)


def read_request(line: str) -> Position:
    request = _object(line)
    ask, dealer, scores = (_field(request, key) for key in ("ask", "dealer", "scores"))
    if ask not in ("discard", "play"):
        raise BadMessage('"ask" must be "discard" or "play"')
    if not isinstance(dealer, bool):
        raise BadMessage('"dealer" must be true or false')
    in_range = isinstance(scores, list) and all(
        type(n) is int and 0 <= n < GAME_HOLE for n in scores
    )
    if not in_range or len(scores) != 2:
        raise BadMessage(f'"scores" must be two whole numbers from 0 to {GAME_HOLE - 1}')
    hand = _cards(request, "hand")
    if ask == "discard":
        require_distinct(hand)
        return Position(dealer, (scores[0], scores[1]), hand)
    position = Position(
        dealer,
        (scores[0], scores[1]),
        hand,
        _cards(request, "discards"),
        _card(_field(request, "starter")),
        tuple(map(_laid, _list(request, "plays"))),
        _cards(request, "pile"),
    )
    _check_cards(position)
    _check_turns(position)
    return position


def read_answer(line: str) -> tuple[Card, ...]:
    answer = _object(line)
    if "cards" not in answer and "error" in answer:
        raise BadMessage(f"it reports {str(answer['error'])[:200]!r}")
    return _cards(answer, "cards")


def _check_cards(position: Position) -> None:
    require_distinct(position.seen)
    if len(position.discards) != 2:
        raise BadMessage(f'"discards" must hold 2 cards, not {len(position.discards)}')
    if len(position.kept) != _KEPT:
        raise BadMessage(f'"hand" and my plays must make {_KEPT} cards, not {len(position.kept)}')
    if len(position.their_cards) > _KEPT:
        raise BadMessage(f"the opponent cannot lay {len(position.their_cards)} cards")
    if not position.playable:
        raise BadMessage(f"no card in the hand can be laid without passing {MAX_COUNT}")


def _check_turns(position: Position) -> None:
    """Replay the deal. Whoever was passed over must have had no card that fitted."""
    plays = (*position.plays, Laid(True, position.playable[0]))
    # A card of theirs that is still hidden is taken to be as high as a card can be.
    hidden = [Card("K")] * (_KEPT - len(position.their_cards))
    held = {True: list(position.kept), False: [*position.their_cards, *hidden]}
    pile: list[Card] = []
    due = not position.dealer
    for laid in plays:
        if not playable([laid.card], pile):
            if fitted := playable(held[True] + held[False], pile):
                raise BadMessage(f"the count cannot restart while {fitted[0]} fits")
            pile = []
        if laid.mine != due and playable(held[due], pile):
            raise BadMessage(f"{laid.card} would be laid out of turn")
        if laid is not plays[-1]:
            pile.append(laid.card)
        held[laid.mine].remove(laid.card)
        due = not laid.mine
    if tuple(pile) != position.pile:
        raise BadMessage(f'"pile" should be [{", ".join(pile)}] after these plays')


def _object(line: str) -> dict[str, Any]:
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise BadMessage(f"{line.strip()[:60]!r} is not a JSON object")
    return message


def _field(message: dict[str, Any], key: str) -> Any:
    if key not in message:
        raise BadMessage(f'"{key}" is missing')
    return message[key]


def _list(message: dict[str, Any], key: str) -> list[Any]:
    items = _field(message, key)
    if not isinstance(items, list):
        raise BadMessage(f'"{key}" must be a list')
    return items


def _cards(message: dict[str, Any], key: str) -> tuple[Card, ...]:
    return tuple(map(_card, _list(message, key)))


def _card(text: object) -> Card:
    cards = parse_cards(text) if isinstance(text, str) else []
    if len(cards) != 1 or not cards[0].suit:
        raise BadMessage(f"{json.dumps(text)[:20]} is not a card: write rank then suit, like 5H")
    return cards[0]


def _laid(play: object) -> Laid:
    if not isinstance(play, dict) or play.get("by") not in ("me", "opponent"):
        raise BadMessage('each of "plays" needs "by", which is "me" or "opponent"')
    return Laid(play["by"] == "me", _card(_field(play, "card")))

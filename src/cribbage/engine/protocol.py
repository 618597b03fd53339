"""The engine protocol: one JSON request a line, one answer a line."""

import json

from cribbage.engine.position import LEFT, ME, Laid, Position
from cribbage.rules.cards import KEPT, Card, require_distinct
from cribbage.rules.errors import BadJson, CribbageError
from cribbage.rules.parsing.json_text import sole_value
from cribbage.rules.parsing.json_values import (
    Fields,
    boolean,
    card,
    cards,
    one_of,
    pair_of,
    whole_number,
)
from cribbage.rules.scoring import MAX_COUNT
from cribbage.rules.seats import Seat
from cribbage.rules.state import Deal, Played
from cribbage.rules.turns import after_plays

_ME: Seat = 0
_OPPONENT: Seat = 1


class BadMessage(CribbageError):
    """A request that tells of an impossible deal, or an answer that reports an error."""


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


def read_request(line: str) -> tuple[Position, tuple[str, ...]]:
    """The position, and a warning for each key passed over."""
    request = _object(line)
    return _position(request), request.warnings()


def _position(request: Fields) -> Position:
    ask = request.required("ask", one_of("discard", "play"))
    dealt_by = ME if request.required("dealer", boolean) else LEFT
    scores = request.required("scores", pair_of(whole_number))
    hand = request.required("hand", cards)
    if ask == "discard":
        require_distinct(hand)
        request.allow("discards", "starter", "plays", "pile")
        return Position(dealt_by=dealt_by, scores=scores, hand=hand)
    position = Position(
        dealt_by=dealt_by,
        scores=scores,
        hand=hand,
        discards=request.required("discards", cards),
        starter=request.required("starter", card),
        plays=request.objects("plays", "play", _laid),
        pile=request.required("pile", cards),
    )
    _check_cards(position)
    _check_turns(position)
    return position


def read_answer(line: str) -> tuple[Card, ...]:
    answer = _object(line)
    chosen = answer.optional("cards", cards)
    if chosen is None and (error := answer.optional("error", str)):
        raise BadMessage(f"it reports {error[:200]!r}")
    return answer.required("cards", cards)


def _object(line: str) -> Fields:
    try:
        return Fields(sole_value(line.strip()))
    except BadJson as error:
        raise BadJson(f"{line.strip()[:60]!r} is not a JSON object: {error}") from None


def _laid(play: Fields) -> Laid:
    by = play.required("by", one_of("me", "opponent"))
    return Laid(by=ME if by == "me" else LEFT, card=play.required("card", card))


def _check_cards(position: Position) -> None:
    require_distinct(position.seen)
    if len(position.discards) != 2:
        raise BadMessage(f'"discards" must hold 2 cards, not {len(position.discards)}')
    if len(position.kept) != KEPT:
        raise BadMessage(f'"hand" and my plays must make {KEPT} cards, not {len(position.kept)}')
    if len(position.their_cards) > KEPT:
        raise BadMessage(f"the opponent cannot lay {len(position.their_cards)} cards")
    if not position.playable:
        raise BadMessage(f"no card in the hand can be laid without passing {MAX_COUNT}")


def _check_turns(position: Position) -> None:
    """Lay the cards again by the rules, in a deal made up from what this seat knows."""
    # A hidden card is taken to be as high as a card can be, which allows every go that any could.
    hidden = (Card("K"),) * (KEPT - len(position.their_cards))
    dealer, pone = (_ME, _OPPONENT) if position.dealer else (_OPPONENT, _ME)
    deal = after_plays(
        Deal(dealer, (position.kept, position.their_cards + hidden), under_cut=None, turn=pone),
        (Played(_ME if laid.mine else _OPPONENT, laid.card) for laid in position.plays),
    )
    if deal.turn != _ME:
        raise BadMessage("the opponent lays next, so my card would be out of turn")
    if deal.pile != position.pile:
        raise BadMessage(f'"pile" should be [{", ".join(deal.pile)}] after these plays')

"""The engine protocol: one JSON request a line, one answer a line."""

import json
from functools import partial

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.engine.position import CHAIR_WORDS, LEFT, ME, Chair, Laid, Position
from cribbage.engine.possible import check_possible
from cribbage.rules.cards import Card, require_distinct
from cribbage.rules.errors import BadJson, CribbageError
from cribbage.rules.parsing.json_text import sole_value
from cribbage.rules.parsing.json_values import (
    Fields,
    boolean,
    card,
    cards,
    items,
    one_of,
    whole_number,
)
from cribbage.rules.variants import GAME_NAMES, USUAL, Variant, variant_named

_MOST_STAKE = 1000
_NUMBERS = {2: "two", 3: "three"}


class BadMessage(CribbageError):
    """A request that contradicts itself, or an answer that reports an error."""


def write_request(position: Position) -> str:
    """Keys that came with the other games are left out of the usual one, for older engines."""
    variant = position.variant
    words = CHAIR_WORDS[variant.seats]
    request: dict[str, object] = {"ask": "discard" if position.discarding else "play"}
    if variant != USUAL:
        dealt_by = words[position.dealt_by]
        request |= {"game": variant.game, "target": variant.target, "dealt_by": dealt_by}
    if position.stakes != WINS_ALONE:
        request["stakes"] = position.stakes
    request |= {"dealer": position.dealer, "scores": position.scores, "hand": position.hand}
    if not position.discarding:
        request |= {
            "discards": position.discards,
            "starter": position.starter,
            "plays": [{"by": words[laid.by], "card": laid.card} for laid in position.plays],
            "pile": position.pile,
        }
    return json.dumps(request)


def read_request(line: str) -> tuple[Position, tuple[str, ...]]:
    """The position, and a warning for each key passed over."""
    request = _object(line)
    return _position(request), request.warnings()


def read_stakes(value: object) -> Stakes:
    worths = [whole_number(each) for each in items(value)]
    if len(worths) != len(WINS_ALONE):
        raise BadJson(f"expected a win, a skunk and a double skunk, not {len(worths)} entries")
    win, skunk, double = worths
    if not 1 <= win <= skunk <= double <= _MOST_STAKE:
        raise BadJson(f"each is from 1 to {_MOST_STAKE}, and no less than the one before")
    return win, skunk, double


def _position(request: Fields) -> Position:
    ask = request.required("ask", one_of("discard", "play"))
    game = request.optional("game", one_of(*GAME_NAMES)) or USUAL.game
    variant = request.optional("target", lambda target: variant_named(game, whole_number(target)))
    variant = variant or variant_named(game)
    dealt = partial(
        Position,
        dealt_by=_dealt_by(request, variant),
        scores=request.required("scores", partial(_scores, variant)),
        hand=(hand := request.required("hand", cards)),
        variant=variant,
        stakes=request.optional("stakes", read_stakes) or WINS_ALONE,
    )
    if ask == "discard":
        require_distinct(hand)
        request.allow("discards", "starter", "plays", "pile")
        return dealt()
    position = dealt(
        discards=request.required("discards", cards),
        starter=request.required("starter", card),
        plays=request.objects("plays", "play", partial(_laid, variant)),
        pile=request.required("pile", cards),
    )
    check_possible(position)
    return position


def _dealt_by(request: Fields, variant: Variant) -> Chair:
    """Either key is enough where it leaves no doubt."""
    chair = request.optional("dealt_by", partial(_chair, variant))
    if chair is None and variant.seats == 2:
        return ME if request.required("dealer", boolean) else LEFT
    dealer = request.optional("dealer", boolean)
    if chair is None:
        return ME if dealer else request.required("dealt_by", partial(_chair, variant))
    if dealer not in (None, chair == ME):
        word = CHAIR_WORDS[variant.seats][chair]
        raise BadMessage(f'"dealer" is {json.dumps(dealer)}, but "dealt_by" is "{word}"')
    return chair


def _scores(variant: Variant, value: object) -> tuple[int, ...]:
    scores = items(value)
    if len(scores) != variant.sides:
        raise BadJson(f"expected {_NUMBERS[variant.sides]} entries, one a side, not {len(scores)}")
    return tuple(map(whole_number, scores))


def _chair(variant: Variant, value: object) -> Chair:
    words = CHAIR_WORDS[variant.seats]
    return words.index(one_of(*words)(value))


def _laid(variant: Variant, play: Fields) -> Laid:
    return Laid(play.required("by", partial(_chair, variant)), play.required("card", card))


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

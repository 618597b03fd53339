"""From JSON to a Record. Unknown keys are passed over, so that later releases can add some."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, get_args

from cribbage.rules.actions import Forfeit
from cribbage.rules.cards import Card
from cribbage.rules.errors import BadRecord, CribbageError
from cribbage.rules.parsing import parse_cards
from cribbage.rules.record.decoding import decode
from cribbage.rules.record.model import COUNT_NAMES, FORMAT, Pause, Proof, Record, RecordedDeal
from cribbage.rules.seats import SEATS, BySeat, Seat, other
from cribbage.rules.state import HouseRules

T = TypeVar("T")

_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
_LONGEST_NAME = 100
_MOST_CARD_TEXT = 200


@contextmanager
def within(place: str) -> Iterator[None]:
    """Name where in the record any error inside comes from."""
    try:
        yield
    except CribbageError as error:
        raise BadRecord(f"{place}: {error}") from None


def read_record(data: bytes) -> Record:
    return record_from(decode(data))


def record_from(value: object) -> Record:
    with within("the record"):
        top = _as(dict, value)
    version = _field(top, "format", lambda v: _as(int, v))
    if version != FORMAT:
        raise BadRecord(f"this release reads format {FORMAT}, and the record is format {version}")
    players = _field(top, "players", _by_seat(_name))
    deals = []
    for number, entry in enumerate(_field(top, "deals", lambda v: _as(list, v)), 1):
        with within(f"deal {number}"):
            deals.append(_deal(_as(dict, entry)))
    return Record(
        players=players,
        rules=_optional(top, "settings", lambda v: _rules(_as(dict, v), deals))
        or _rules({}, deals),
        cuts=_optional(top, "cuts", lambda v: tuple(map(_by_seat(_card), _as(list, v)))) or (),
        deals=tuple(deals),
        forfeit=_optional(top, "forfeit", _forfeit),
        proof=_optional(top, "proof", _proof),
    )


def _deal(entry: dict[str, Any]) -> RecordedDeal:
    return RecordedDeal(
        dealer=_field(entry, "dealer", _seat),
        hands=_optional(entry, "hands", _cards_by_seat) or ((), ()),
        discards=_optional(entry, "discards", _cards_by_seat) or ((), ()),
        starter=_optional(entry, "starter", lambda v: None if v == "" else _card(v)),
        plays=_optional(entry, "plays", _cards) or (),
        claims=_optional(entry, "claims", _claims) or (None,) * len(COUNT_NAMES),
        aided=_optional(entry, "aided", _by_seat(_numbers)) or (frozenset(), frozenset()),
        stopped_before=_optional(entry, "stopped_before", lambda v: _one_of(get_args(Pause), v)),
    )


def _rules(settings: dict[str, Any], deals: list[RecordedDeal]) -> HouseRules:
    def switch(key: str) -> bool | None:
        return _optional(settings, key, lambda v: _as(bool, v))

    claimed = {
        other(deal.dealer) if index == 0 else deal.dealer
        for deal in deals
        for index, claim in enumerate(deal.claims)
        if claim is not None
    }
    own = _optional(settings, "own_count", _by_seat(lambda v: _as(bool, v))) or (False, False)
    own_count = (own[0] or 0 in claimed, own[1] or 1 in claimed)
    return HouseRules(
        own_count, muggins=switch("muggins") is True, skunks=switch("skunks") is not False
    )


def _claims(value: object) -> tuple[int | None, ...]:
    claims = _as(dict, value)
    for key in claims:
        _one_of(COUNT_NAMES, key)
    return tuple(_optional(claims, name, lambda v: _as(int, v)) for name in COUNT_NAMES)


def _forfeit(value: object) -> tuple[Seat, Forfeit]:
    entry = _as(dict, value)
    why = _optional(entry, "why", lambda v: _one_of(("left", "absent", "stalled"), v))
    return _field(entry, "seat", _seat), Forfeit(why or "left")


def _proof(value: object) -> Proof:
    entry = _as(dict, value)
    texts = (_field(entry, key, _ascii) for key in ("fingerprint", "seed"))
    return Proof(next(texts), next(texts), _field(entry, "values", _by_seat(_ascii)))


def _field(entry: dict[str, Any], key: str, read: Callable[[Any], T]) -> T:
    if entry.get(key) is None:
        raise BadRecord(f'"{key}" is missing')
    with within(key):
        return read(entry[key])


def _optional(entry: dict[str, Any], key: str, read: Callable[[Any], T]) -> T | None:
    return None if entry.get(key) is None else _field(entry, key, read)


def _as(kind: type[T], value: object) -> T:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, kind) or type(value) is not kind:
        raise BadRecord(f"expected {_KINDS[kind]}, not {_quoted(value)}")
    return value


def _one_of(choices: tuple[Any, ...], value: object) -> Any:
    if value not in choices:
        raise BadRecord(f"expected {' or '.join(map(json.dumps, choices))}, not {_quoted(value)}")
    return value


def _quoted(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 30 else f"{text[:30]}..."


def _by_seat(read: Callable[[Any], T]) -> Callable[[Any], BySeat[T]]:
    def read_both(value: object) -> BySeat[T]:
        both = _as(list, value)
        if len(both) != len(SEATS):
            raise BadRecord(f"expected two entries, one a seat, not {len(both)}")
        return read(both[0]), read(both[1])

    return read_both


def _seat(value: object) -> Seat:
    return SEATS[SEATS.index(_one_of(SEATS, _as(int, value)))]


def _name(value: object) -> str:
    """Only what prints, as it may be shown in a terminal."""
    spaced = " ".join(_as(str, value).split())
    return "".join(filter(str.isprintable, spaced))[:_LONGEST_NAME]


def _ascii(value: object) -> str:
    text = _as(str, value)
    if not (text.isascii() and text.isprintable()):
        raise BadRecord(f"expected hex digits, not {_quoted(text)}")
    return text


def _numbers(value: object) -> frozenset[int]:
    return frozenset(_as(int, number) for number in _as(list, value))


def _cards_by_seat(value: object) -> BySeat[tuple[Card, ...]]:
    """An unfinished deal may leave a seat's entry empty, null or out."""
    both = _as(list, value)
    return _by_seat(lambda v: () if v is None else _cards(v))(both + [None] * (2 - len(both)))


def _cards(value: object) -> tuple[Card, ...]:
    """A list of cards, or several typed in one string."""
    if not isinstance(value, str):
        return tuple(map(_card, _as(list, value)))
    if len(value) > _MOST_CARD_TEXT:
        raise BadRecord(f"{_quoted(value)} is too long to be cards")
    cards = parse_cards(value)
    if cards and not cards[0].suit:
        raise BadRecord(f"{cards[0]} has no suit, and a record needs them")
    return tuple(cards)


def _card(value: object) -> Card:
    cards = _cards(value) if isinstance(value, str) else ()
    if len(cards) != 1:
        raise BadRecord(f'expected one card such as "5H", not {_quoted(value)}')
    return cards[0]

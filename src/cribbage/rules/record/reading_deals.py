"""From JSON to a record's cards: its cuts and its deals."""

import re
from collections.abc import Callable
from functools import partial

from cribbage.rules.cards import Card
from cribbage.rules.dealing import lowest_cuts
from cribbage.rules.errors import BadJson
from cribbage.rules.parsing.json_values import (
    Fields,
    card,
    cards,
    expect,
    items,
    one_each,
    one_of,
    read_at,
    whole_number,
)
from cribbage.rules.record.model import RecordedDeal, count_names
from cribbage.rules.seats import BySeat, Seat

_MOST_GOES = 48
_GO = re.compile(r"""[("']?\bgo\b[)"'!]?""", re.IGNORECASE)


def read_deal(deal: Fields, seats: int, seat: Callable[[object], Seat]) -> RecordedDeal:
    names, nothing = count_names(seats), ((),) * seats
    plays, goes = deal.optional("plays", _plays) or ((), frozenset())
    return RecordedDeal(
        dealer=deal.required("dealer", seat),
        hands=deal.optional("hands", lambda each: _cards_by_seat(each, seats)) or nothing,
        discards=deal.optional("discards", lambda each: _cards_by_seat(each, seats)) or nothing,
        to_crib=deal.optional("to_crib", cards) or (),
        starter=deal.optional("starter", _card_or_none),
        plays=plays,
        goes=goes,
        claims=deal.optional("claims", lambda each: _claims(each, names)) or (None,) * len(names),
        aided=deal.optional("aided", one_each(seats, _numbers)) or (frozenset(),) * seats,
        stopped_before=deal.optional("stopped_before", one_of("go", *names)),
        unseen=frozenset(deal.if_readable("unseen", cards) or ()),
    )


def read_cuts(value: object, seats: int) -> tuple[BySeat[Card | None], ...]:
    """After a tie, those who do not cut again are null, or left out."""
    cuts: list[BySeat[Card | None]] = []
    for number, entry in enumerate(items(value), 1):
        due = lowest_cuts(cuts[-1]) if cuts else []
        if len(due) < 2:
            due = list(range(seats))
        cuts.append(read_at(f"cut {number}", partial(_cut, seats, due), entry))
    return tuple(cuts)


def _cut(seats: int, due: list[Seat], value: object) -> BySeat[Card | None]:
    written = list(cards(value)) if isinstance(value, str) else items(value)
    if len(written) == len(due):
        written = [written[due.index(seat)] if seat in due else None for seat in range(seats)]
    cut = one_each(seats, _card_or_none)(written)
    if not any(cut):
        raise BadJson("it has no cards")
    return cut


def _card_or_none(value: object) -> Card | None:
    return None if value in (None, "") else card(value)


def _plays(value: object) -> tuple[tuple[Card, ...], frozenset[int]]:
    """The cards, and how many come before each "go" that is written among them."""
    plays: list[Card] = []
    goes = set()
    if isinstance(value, str):
        first, *rest = _GO.split(value, maxsplit=_MOST_GOES)
        plays += cards(first)
        for part in rest:
            goes.add(len(plays))
            plays += cards(part)
    else:
        for entry in items(value):
            if isinstance(entry, str) and _GO.fullmatch(entry.strip()):
                goes.add(len(plays))
            else:
                plays.append(card(entry))
    return tuple(plays), frozenset(goes)


def _claims(value: object, names: tuple[str, ...]) -> tuple[int | None, ...]:
    for key in expect(dict, value):
        one_of(*names)(key)
    return tuple(Fields(value).optional(name, whole_number) for name in names)


def _numbers(value: object) -> frozenset[int]:
    return frozenset(map(whole_number, items(value)))


def _cards_by_seat(value: object, seats: int) -> BySeat[tuple[Card, ...]]:
    """An unfinished deal may leave a seat's entry empty, null or out."""
    given = items(value)
    padded = given + [None] * (seats - len(given))
    return one_each(seats, lambda entry: () if entry is None else cards(entry))(padded)

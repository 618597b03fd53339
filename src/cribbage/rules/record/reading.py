"""From JSON to a Record. Unknown keys draw only a warning, as later releases may add some."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, get_args

from cribbage.rules.actions import Forfeit
from cribbage.rules.cards import Card
from cribbage.rules.errors import BadJson, BadRecord
from cribbage.rules.parsing.json_values import (
    Fields,
    boolean,
    card,
    cards,
    expect,
    items,
    one_of,
    pair_of,
    quoted,
    whole_number,
)
from cribbage.rules.record.model import COUNT_NAMES, FORMAT, Pause, Proof, Record, RecordedDeal
from cribbage.rules.seats import SEATS, BySeat, Seat, other
from cribbage.rules.state import HouseRules

_LONGEST_NAME = 100
_PAUSES: tuple[Pause, ...] = get_args(Pause)
_FORFEITS: tuple[Literal["left", "absent", "stalled"], ...] = ("left", "absent", "stalled")
_MOST_GOES = 16
_GO = re.compile(r"""[("']?\bgo\b[)"'!]?""", re.IGNORECASE)
_HOMES = {
    **dict.fromkeys(("own_count", "muggins", "skunks"), 'inside "settings"'),
    **dict.fromkeys(("fingerprint", "seed", "values"), 'inside "proof"'),
    **dict.fromkeys(("settings", "cuts", "forfeit", "proof"), 'beside "deals"'),
    **dict.fromkeys(("dealer", "hands", "discards", "starter"), "inside a deal"),
    **dict.fromkeys(("plays", "claims", "aided", "stopped_before"), "inside a deal"),
}


def record_from(value: object) -> Record:
    """For what `write_record` gave. A person's file goes through `games_in`."""
    return record_and_warnings(value)[0]


def record_and_warnings(value: object) -> tuple[Record, tuple[str, ...]]:
    try:
        top = Fields(value)
        return _record(top), top.warnings(_HOMES)
    except BadJson as error:
        raise BadRecord(str(error)) from None


def _record(top: Fields) -> Record:
    version = top.required("format", whole_number)
    if version != FORMAT:
        raise BadJson(
            f"this release reads format {FORMAT}, and the record is format {quoted(version)}"
        )
    players = top.required("players", pair_of(_name))
    seat = _seat_among(players)
    deals = top.objects("deals", "deal", lambda deal: _deal(deal, seat))
    return Record(
        players=players,
        rules=_with_claimers(top.optional_object("settings", _rules) or HouseRules(), deals),
        cuts=top.optional("cuts", lambda cuts: tuple(map(pair_of(card), items(cuts)))) or (),
        deals=deals,
        forfeit=top.optional_object("forfeit", lambda forfeit: _forfeit(forfeit, seat)),
        proof=top.optional_object("proof", _proof),
    )


def _deal(deal: Fields, seat: Callable[[object], Seat]) -> RecordedDeal:
    plays, goes = deal.optional("plays", _plays) or ((), frozenset())
    return RecordedDeal(
        dealer=deal.required("dealer", seat),
        hands=deal.optional("hands", _cards_by_seat) or ((), ()),
        discards=deal.optional("discards", _cards_by_seat) or ((), ()),
        starter=deal.optional("starter", lambda text: None if text == "" else card(text)),
        plays=plays,
        goes=goes,
        claims=deal.optional("claims", _claims) or (None,) * len(COUNT_NAMES),
        aided=deal.optional("aided", pair_of(_numbers)) or (frozenset(), frozenset()),
        stopped_before=deal.optional("stopped_before", one_of(*_PAUSES)),
    )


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


def _rules(settings: Fields) -> HouseRules:
    return HouseRules(
        own_count=settings.optional("own_count", pair_of(boolean)) or (False, False),
        muggins=settings.optional("muggins", boolean) is True,
        skunks=settings.optional("skunks", boolean) is not False,
    )


def _with_claimers(rules: HouseRules, deals: tuple[RecordedDeal, ...]) -> HouseRules:
    """Whoever makes a claim counts for themselves, though the settings may not say so."""
    claimers = {
        other(deal.dealer) if index == 0 else deal.dealer
        for deal in deals
        for index, claim in enumerate(deal.claims)
        if claim is not None
    }
    first, second = (rules.own_count[seat] or seat in claimers for seat in SEATS)
    return replace(rules, own_count=(first, second))


def _claims(value: object) -> tuple[int | None, ...]:
    for key in expect(dict, value):
        one_of(*COUNT_NAMES)(key)
    return tuple(Fields(value).optional(name, whole_number) for name in COUNT_NAMES)


def _forfeit(forfeit: Fields, seat: Callable[[object], Seat]) -> tuple[Seat, Forfeit]:
    why = forfeit.optional("why", one_of(*_FORFEITS))
    return forfeit.required("seat", seat), Forfeit(why or "left")


def _proof(proof: Fields) -> Proof:
    return Proof(
        fingerprint=proof.required("fingerprint", _ascii),
        seed=proof.required("seed", _ascii),
        values=proof.required("values", pair_of(_ascii)),
    )


def _seat_among(players: BySeat[str]) -> Callable[[object], Seat]:
    """A seat is given by its number or by its player's name."""

    def read(value: object) -> Seat:
        if not isinstance(value, str):
            return one_of(*SEATS)(whole_number(value))
        named = [seat for seat in SEATS if _folded(players[seat]) == _folded(_name(value))]
        if len(named) == 1:
            return named[0]
        if named:
            raise BadJson(f"both players are called {quoted(value)}: write 0 or 1")
        names = " or ".join(map(quoted, players))
        raise BadJson(f"expected 0 or 1 without quotes, or {names}, not {quoted(value)}")

    return read


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _name(value: object) -> str:
    """Only what prints, as it may be shown in a terminal."""
    spaced = " ".join(expect(str, value).split())
    return "".join(filter(str.isprintable, spaced))[:_LONGEST_NAME]


def _ascii(value: object) -> str:
    text = expect(str, value)
    if not (text.isascii() and text.isprintable()):
        raise BadJson(f"expected hex digits, not {quoted(text)}")
    return text


def _numbers(value: object) -> frozenset[int]:
    return frozenset(map(whole_number, items(value)))


def _cards_by_seat(value: object) -> BySeat[tuple[Card, ...]]:
    """An unfinished deal may leave a seat's entry empty, null or out."""
    both = items(value)
    padded = both + [None] * (len(SEATS) - len(both))
    return pair_of(lambda entry: () if entry is None else cards(entry))(padded)

"""From JSON to a Record. Unknown keys are passed over, so that later releases can add some."""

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
from cribbage.rules.record.decoding import decode
from cribbage.rules.record.model import COUNT_NAMES, FORMAT, Pause, Proof, Record, RecordedDeal
from cribbage.rules.seats import SEATS, BySeat, Seat, other
from cribbage.rules.state import HouseRules

_LONGEST_NAME = 100
_PAUSES: tuple[Pause, ...] = get_args(Pause)
_FORFEITS: tuple[Literal["left", "absent", "stalled"], ...] = ("left", "absent", "stalled")


def read_record(data: bytes) -> Record:
    return record_from(decode(data))


def record_from(value: object) -> Record:
    try:
        return _record(Fields(value))
    except BadJson as error:
        raise BadRecord(str(error)) from None


def _record(top: Fields) -> Record:
    version = top.required("format", whole_number)
    if version != FORMAT:
        raise BadJson(f"this release reads format {FORMAT}, and the record is format {version}")
    players = top.required("players", pair_of(_name))
    deals = top.objects("deals", "deal", _deal)
    return Record(
        players=players,
        rules=_with_claimers(top.optional_object("settings", _rules) or HouseRules(), deals),
        cuts=top.optional("cuts", lambda cuts: tuple(map(pair_of(card), items(cuts)))) or (),
        deals=deals,
        forfeit=top.optional_object("forfeit", _forfeit),
        proof=top.optional_object("proof", _proof),
    )


def _deal(deal: Fields) -> RecordedDeal:
    return RecordedDeal(
        dealer=deal.required("dealer", _seat),
        hands=deal.optional("hands", _cards_by_seat) or ((), ()),
        discards=deal.optional("discards", _cards_by_seat) or ((), ()),
        starter=deal.optional("starter", lambda text: None if text == "" else card(text)),
        plays=deal.optional("plays", cards) or (),
        claims=deal.optional("claims", _claims) or (None,) * len(COUNT_NAMES),
        aided=deal.optional("aided", pair_of(_numbers)) or (frozenset(), frozenset()),
        stopped_before=deal.optional("stopped_before", one_of(*_PAUSES)),
    )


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


def _forfeit(forfeit: Fields) -> tuple[Seat, Forfeit]:
    why = forfeit.optional("why", one_of(*_FORFEITS))
    return forfeit.required("seat", _seat), Forfeit(why or "left")


def _proof(proof: Fields) -> Proof:
    return Proof(
        fingerprint=proof.required("fingerprint", _ascii),
        seed=proof.required("seed", _ascii),
        values=proof.required("values", pair_of(_ascii)),
    )


def _seat(value: object) -> Seat:
    return one_of(*SEATS)(whole_number(value))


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

"""From JSON to a Record. Unknown keys draw only a warning, as later releases may add some."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from cribbage.rules.actions import Forfeit
from cribbage.rules.errors import BadJson, BadRecord
from cribbage.rules.parsing.json_values import (
    Fields,
    boolean,
    expect,
    items,
    number_from,
    one_each,
    one_of,
    quoted,
    whole_number,
)
from cribbage.rules.record.model import (
    ANY_GAME_FORMAT,
    USUAL_FORMAT,
    Proof,
    Record,
    RecordedDeal,
    RecordedMatch,
)
from cribbage.rules.record.players import player_name, seat_among
from cribbage.rules.record.reading_deals import read_cuts, read_deal
from cribbage.rules.seats import BySeat, Seat, round_from
from cribbage.rules.state import Departure, HouseRules
from cribbage.rules.variants import GAME_NAMES, ONCE_AROUND, USUAL, Variant, variant_named

_FORFEITS: tuple[Literal["left", "absent", "stalled"], ...] = ("left", "absent", "stalled")
_MATCHES: tuple[Literal["best_of", "points"], ...] = ("best_of", "points")
_MOST_IN_MATCH = 99
_HOMES = {
    **dict.fromkeys(("own_count", "muggins", "skunks", "first_dealer"), 'inside "settings"'),
    **dict.fromkeys(("fingerprint", "seed", "values"), 'inside "proof"'),
    **dict.fromkeys(("settings", "cuts", "forfeit", "proof"), 'beside "deals"'),
    **dict.fromkeys(("start", "computers", "departures", "match"), 'beside "deals"'),
    **dict.fromkeys(("game", "target"), 'beside "deals", with "format": 2'),
    **dict.fromkeys(("dealer", "hands", "discards", "to_crib", "starter"), "inside a deal"),
    **dict.fromkeys(("plays", "claims", "aided", "stopped_before", "unseen"), "inside a deal"),
}


def record_from(value: object) -> Record:
    """For what `write_record` gave. A person's file goes through `games_in`."""
    return record_and_warnings(value)[0]


def record_and_warnings(value: object) -> tuple[Record, tuple[str, ...]]:
    try:
        top = Fields(value)
        return _record(top, _variant(top)), top.warnings(_HOMES)
    except BadJson as error:
        raise BadRecord(str(error)) from None


def _variant(top: Fields) -> Variant:
    version = top.required("format", whole_number)
    if version == USUAL_FORMAT:
        # Passing over another game's name would misread its cards or its result.
        game, target = top.peek("game"), top.peek("target")
        is_named = isinstance(game, str) and _spelled(game) in GAME_NAMES[1:]
        if is_named or target == ONCE_AROUND:
            other = quoted(game) if is_named else f"a game to {target}"
            raise BadJson(f'format 1 is {USUAL}: for {other}, write "format": 2')
        return USUAL
    if version != ANY_GAME_FORMAT:
        raise BadJson(
            f"this release reads formats 1 and 2, and the record is format {quoted(version)}"
        )
    full = top.optional("game", lambda name: variant_named(_spelled(expect(str, name)))) or USUAL
    return top.optional("target", lambda n: variant_named(full.game, whole_number(n))) or full


def _spelled(game: str) -> str:
    """People write five-card as Five Card, too."""
    return "-".join(re.split(r"[\s_\u2010-\u2015-]+", game.strip().lower()))


def _record(top: Fields, variant: Variant) -> Record:
    seats, sides = variant.seats, variant.sides
    players = top.required("players", lambda names: _players(names, variant))
    seat = seat_among(players)
    deals = top.objects("deals", "deal", lambda deal: read_deal(deal, seats, seat))
    # Format 1 was released passing over the later keys, which may have other uses there.
    is_later = top.peek("format") != USUAL_FORMAT
    later = top.optional if is_later else top.if_readable
    rules = top.optional_object("settings", lambda each: _rules(each, variant, seat, is_later))
    computers = later("computers", one_each(seats, _computer)) or ()
    start = one_each(sides, number_from(0, variant.target - 1), "side")
    departures: tuple[Departure, ...] = ()
    listed = top.optional("departures", items) if is_later else None
    if listed:
        departures = top.objects("departures", "departure", lambda each: _departure(each, seat))
    return Record(
        players=players,
        rules=_with_claimers(rules or HouseRules(variant=variant), deals, computers),
        start=later("start", start) or (0,) * sides,
        cuts=top.optional("cuts", lambda cuts: read_cuts(cuts, seats)) or (),
        deals=deals,
        forfeit=top.optional_object("forfeit", lambda forfeit: _forfeit(forfeit, seat)),
        departures=departures,
        match=later("match", lambda match: _match(Fields(match), sides)),
        proof=top.optional_object("proof", lambda proof: _proof(proof, seats)),
    )


def _players(value: object, variant: Variant) -> BySeat[str]:
    return one_each(variant.seats, player_name, f"seat of {variant.game}")(value)


def _computer(value: object) -> str | None:
    return None if value is None else player_name(value) or None


def _rules(
    settings: Fields, variant: Variant, seat: Callable[[object], Seat], is_later: bool
) -> HouseRules:
    return HouseRules(
        own_count=settings.optional("own_count", one_each(variant.seats, boolean)) or (),
        muggins=settings.optional("muggins", boolean) is True,
        skunks=settings.optional("skunks", boolean) is not False,
        variant=variant,
        first_dealer=settings.optional("first_dealer", seat) if is_later else None,
    )


def _with_claimers(
    rules: HouseRules, deals: tuple[RecordedDeal, ...], computers: BySeat[str | None]
) -> HouseRules:
    """Whoever makes a claim counts for themselves, though the settings may not say so."""
    claimers = {
        (*round_from(deal.dealer, rules.variant.seats), deal.dealer)[index]
        for deal in deals
        for index, claim in enumerate(deal.claims)
        if claim is not None
    }
    own_count = tuple(own or seat in claimers for seat, own in enumerate(rules.own_count))
    return replace(rules, own_count=own_count, computers=computers)


def _forfeit(forfeit: Fields, seat: Callable[[object], Seat]) -> tuple[Seat, Forfeit]:
    why = forfeit.optional("why", one_of(*_FORFEITS))
    return forfeit.required("seat", seat), Forfeit(why or "left")


def _departure(departure: Fields, seat: Callable[[object], Seat]) -> Departure:
    who, forfeit = _forfeit(departure, seat)
    return Departure(
        who,
        forfeit.why,
        is_loss=departure.optional("loss", boolean) is not False,
        deal=departure.required("deal", whole_number),
        decision=departure.optional("decision", whole_number) or 0,
    )


def _match(match: Fields, sides: int) -> RecordedMatch:
    tally = one_each(sides, number_from(0, _MOST_IN_MATCH), "side")
    read = RecordedMatch(
        kind=match.required("kind", one_of(*_MATCHES)),
        length=match.required("length", number_from(1, _MOST_IN_MATCH)),
        number=match.optional("number", number_from(1, _MOST_IN_MATCH)) or 1,
        tally=match.optional("tally", tally) or (0,) * sides,
    )
    if max(read.tally) * (2 if read.kind == "best_of" else 1) >= read.length:
        raise BadJson(f"tally: with {max(read.tally)}, the match was won before this game")
    return read


def _proof(proof: Fields, seats: int) -> Proof:
    return Proof(
        fingerprint=proof.required("fingerprint", _ascii),
        seed=proof.required("seed", _ascii),
        values=proof.required("values", one_each(seats, _ascii)),
    )


def _ascii(value: object) -> str:
    text = expect(str, value)
    if not (text.isascii() and text.isprintable()):
        raise BadJson(f"expected hex digits, not {quoted(text)}")
    return text

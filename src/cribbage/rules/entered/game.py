"""Deal after deal from one player's side, from any score, and the record that they make."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

from cribbage.rules.cards import DECK, Card
from cribbage.rules.entered.deal import ME, EnteredDeal, Entry
from cribbage.rules.errors import CribbageError, IllegalAction
from cribbage.rules.record import write_record
from cribbage.rules.scoring import score_before_cut
from cribbage.rules.seats import BySeat, BySide, Seat, left_of, put
from cribbage.rules.state import Game, HouseRules, changed
from cribbage.rules.variants import Variant

_Choose: TypeAlias = Callable[[Iterable[tuple[Card, ...]]], tuple[Card, ...]]


class Refusal(NamedTuple):
    place: int
    """Of the entry, from 0."""
    why: str


@dataclass(frozen=True, slots=True)
class EnteredGame:
    deals: tuple[EnteredDeal, ...]
    """Once a deal is counted, the next is here with no cards."""
    before: EnteredDeal | None
    """The deal that took the last entry, as it was until then."""
    refusal: Refusal | None
    """The entries are taken up to the first that is impossible."""

    @property
    def deal(self) -> EnteredDeal:
        return self.deals[-1]


def follow(
    variant: Variant, dealer: Seat, scores: BySide[int], entries: Sequence[Entry]
) -> EnteredGame:
    """`scores` are as the board stands at the deal. From nothing, three for last is added."""
    if len(scores) != variant.sides or not all(0 <= each < variant.target for each in scores):
        raise CribbageError(
            f"there are {variant.sides} scores, each from 0 to {variant.target - 1}"
        )
    if not 0 <= dealer < variant.seats:
        raise CribbageError(f"the dealer is a seat from 0 to {variant.seats - 1}")
    if not any(scores):
        scores = put(scores, _pone_side(variant, dealer), variant.for_last)
    deals, before = [EnteredDeal(variant, dealer, scores)], None
    for place, entry in enumerate(entries):
        try:
            before, deals[-1] = deals[-1], deals[-1].after(entry)
        except IllegalAction as error:
            return EnteredGame(tuple(deals), before, Refusal(place, str(error)))
        game = deals[-1].game
        if deals[-1].is_finished and not game.result:
            deals.append(EnteredDeal(variant, game.deal.pone, game.scores))
    return EnteredGame(tuple(deals), before, None)


def dealt_afresh(entered: EnteredDeal, pack: Sequence[Card]) -> Game:
    """Its hidden cards come from a shuffled `pack`. Each keeps the best that their goes allow."""
    game = entered.variant.game

    def best(hands: Iterable[tuple[Card, ...]]) -> tuple[Card, ...]:
        return max(hands, key=lambda hand: score_before_cut(hand, game=game).total)

    return _filled(entered, pack, best)


def record_of(entered: EnteredGame, players: BySeat[str]) -> dict[str, Any]:
    """Cards that were never seen are made up, and listed as `unseen`."""
    if why := why_no_record(entered):
        raise CribbageError(why)
    deals = [each for each in entered.deals if each.wanted != "hand"]
    # The lowest cards come first in the deck, and so bring about no go that was not entered.
    games = [_filled(each, DECK, lambda hands: next(iter(hands))) for each in deals]
    rules = HouseRules(variant=deals[0].variant)
    whole = changed(games[-1], rules=rules, deals=tuple(game.deal for game in games))
    record = write_record(whole, players, start=_start_of(deals[0]))
    for written, deal in zip(record["deals"], deals, strict=True):
        if unseen := [card for hand in written["hands"] for card in hand if card not in deal.seen]:
            written["unseen"] = unseen
    return record


def why_no_record(entered: EnteredGame) -> str:
    first = entered.deals[0]
    if first.variant.seats > 2:
        return "only a game for two can be kept from one player's side"
    if not first.starter:
        return "enter your cards and the starter first"
    if entered.deal.wanted == "their_hand":
        return "enter the rest of your opponent's hand first"
    if min(_start_of(first)) < 0:
        return f"to be kept, it must begin with at least {first.variant.for_last} for pone"
    return ""


def _start_of(first: EnteredDeal) -> BySide[int]:
    """A record's start is before three for last."""
    side = _pone_side(first.variant, first.dealer)
    return put(first.scores, side, first.scores[side] - first.variant.for_last)


def _pone_side(variant: Variant, dealer: Seat) -> int:
    return variant.side_of(left_of(dealer, variant.seats))


def _filled(entered: EnteredDeal, pack: Sequence[Card], choose: _Choose) -> Game:
    variant = entered.variant
    rest = [card for card in pack if card not in entered.seen]

    def draw(count: int, above: int = 0) -> tuple[Card, ...]:
        cards = [card for card in rest if card.pips > above][:count]
        if len(cards) < count:
            raise IllegalAction("too few high cards are left for those goes")
        rest[:] = [card for card in rest if card not in cards]
        return tuple(cards)

    # Those who need high cards draw first, or the others might take the last of them.
    others = sorted(range(1, variant.seats), key=lambda seat: -entered.passed_at[seat])
    high = {s: draw(variant.kept - len(entered.known_of(s)), entered.passed_at[s]) for s in others}
    dealt, thrown = {}, {}
    for seat in others:
        known, hidden = entered.known_of(seat), high[seat]
        spare = draw(variant.discards - len(entered.their_throw))
        fit = [card for card in hidden + spare if card.pips > entered.passed_at[seat]]
        kept = choose(known + each for each in combinations(fit, len(hidden)))
        dealt[seat] = known + hidden + spare + entered.their_throw
        # Until the starter is cut, the choice is still theirs.
        thrown[seat] = tuple(c for c in dealt[seat] if c not in kept) if entered.starter else ()
    forgotten = draw(variant.discards) if entered.is_throw_forgotten else ()
    dealt[ME] = entered.own + forgotten
    thrown[ME] = forgotten or (entered.thrown if entered.wanted != "throw" else ())
    seats = range(variant.seats)
    first, steps, _ = entered.played_with(
        tuple(dealt[s] for s in seats), tuple(thrown[s] for s in seats), draw(variant.from_pack)
    )
    if entered.starter:
        return steps[-1].game
    deal = changed(first.deal, under_cut=draw(1)[0])
    return changed(first, phase="discard", deals=(deal,))

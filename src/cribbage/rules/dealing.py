"""From the cut for deal to the discards."""

import re

from cribbage.rules.board import peg
from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import CutShown, Dealt, Discarded, HasCut, Scored, Step, Steps
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySeat, Seat, left_of, put
from cribbage.rules.state import Award, Deal, Game, changed
from cribbage.rules.variants import Variant

_VALUE = re.compile(r"[0-9a-f]{0,64}")


def with_deal(game: Game, deal: Deal) -> Game:
    return changed(game, deals=(*game.deals[:-1], deal))


def lowest_cuts(cards: BySeat[Card | None]) -> list[Seat]:
    """The seats that cut the lowest rank. More than one must cut again."""
    lowest = min(card.rank for card in cards if card)
    return [seat for seat, card in enumerate(cards) if card and card.rank == lowest]


def dealer_by_cut(cards: BySeat[Card | None]) -> Seat | None:
    """Low rank deals. None for a tie."""
    lowest = lowest_cuts(cards)
    return lowest[0] if len(lowest) == 1 else None


def cut_among(cards: BySeat[Card | None], last: BySeat[Card | None] | None) -> BySeat[Card | None]:
    """After a tie in the `last` cut, only those who tied take their card."""
    if last is None:
        return cards
    tied = lowest_cuts(last)
    return tuple(card if seat in tied else None for seat, card in enumerate(cards))


def cut_for_deal(steps: Steps, game: Game, seat: Seat, value: str) -> Game:
    if not _VALUE.fullmatch(value):
        raise IllegalAction("a cut's value is up to 64 lower-case hex digits")
    # Only values given before any card is seen count, so nobody can steer the shuffle.
    values = game.values if game.cuts else put(game.values, seat, value)
    game = changed(game, values=values, has_cut=put(game.has_cut, seat, True))
    dealer = game.rules.first_dealer
    if dealer is not None or not all(game.has_cut):
        steps.append(Step(HasCut(seat), game))
    else:
        game, dealer = _show_cut(steps, game)
    return deal_cards(steps, game, dealer) if dealer is not None and all(game.has_cut) else game


def _show_cut(steps: Steps, game: Game) -> tuple[Game, Seat | None]:
    last = game.cuts[-1] if game.cuts else None
    cards = cut_among(game.deck.cut(game.values, len(game.cuts) + 1), last)
    dealer, lowest = dealer_by_cut(cards), lowest_cuts(cards)
    has_cut = tuple(dealer is not None or seat not in lowest for seat in game.seats)
    game = changed(game, cuts=(*game.cuts, cards), has_cut=has_cut)
    steps.append(Step(CutShown(cards, dealer), game))
    return game, dealer


def deal_cards(steps: Steps, game: Game, dealer: Seat) -> Game:
    variant = game.rules.variant
    pone = left_of(dealer, variant.seats)
    awards: tuple[Award, ...] = ()
    if variant.for_last and not game.deals:
        award = Award(pone, "for_last", (Line("for_last", (), variant.for_last),), variant.for_last)
        game, awards = peg(game, pone, award.points), (award,)
        steps.append(Step(Scored(award), game))
    cards = game.deck.deal(game.values, len(game.deals) + 1, dealer, variant)
    deal = Deal(dealer, cards.hands, cards.starter, pone, to_crib=cards.to_crib, awards=awards)
    phase = "over" if game.result else "discard"
    game = changed(game, phase=phase, deals=(*game.deals, deal), before=None)
    steps.append(Step(Dealt(dealer), game))
    return game


def thrown_in_words(variant: Variant) -> str:
    return "one card" if variant.discards == 1 else "two cards"


def discard(steps: Steps, game: Game, seat: Seat, cards: tuple[Card, ...]) -> Game:
    deal, variant = game.deal, game.rules.variant
    if len(cards) != variant.discards:
        go = "goes" if variant.discards == 1 else "go"
        raise IllegalAction(f"{thrown_in_words(variant)} {go} to the crib, not {len(cards)}")
    if len(set(cards)) < len(cards):
        raise IllegalAction(f"{cards[0]} cannot go to the crib twice")
    for card in cards:
        require_held(deal, seat, card)
    deal = deal.with_discard(seat, cards)
    game = with_deal(game, deal)
    if all(deal.discards):
        game = changed(game, phase="starter")
    steps.append(Step(Discarded(seat), game))
    return game


def require_held(deal: Deal, seat: Seat, card: Card) -> None:
    if card in deal.held[seat]:
        return
    if card in deal.discards[seat]:
        raise IllegalAction(f"{card} is in the crib")
    if card not in deal.dealt[seat]:
        raise IllegalAction(f"{card} is not in this hand")
    raise IllegalAction(f"{card} has been laid already")

"""From the cut for deal to the discards."""

import re

from cribbage.rules.cards import DISCARDS_EACH, Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.events import CutShown, Dealt, Discarded, HasCut, Step, Steps
from cribbage.rules.seats import BySeat, Seat, other, put
from cribbage.rules.state import Deal, Game, changed

_VALUE = re.compile(r"[0-9a-f]{0,64}")


def with_deal(game: Game, deal: Deal) -> Game:
    return changed(game, deals=(*game.deals[:-1], deal))


def dealer_by_cut(cards: BySeat[Card]) -> Seat | None:
    """Low rank deals. None for a tie."""
    if cards[0].rank == cards[1].rank:
        return None
    return 0 if cards[0].rank < cards[1].rank else 1


def cut_for_deal(steps: Steps, game: Game, seat: Seat, value: str) -> Game:
    if not _VALUE.fullmatch(value):
        raise IllegalAction("a cut's value is up to 64 lower-case hex digits")
    # Only values given before any card is seen count, so nobody can steer the shuffle.
    values = game.values if game.cuts else put(game.values, seat, value)
    game = changed(game, values=values, has_cut=put(game.has_cut, seat, True))
    if not all(game.has_cut):
        steps.append(Step(HasCut(seat), game))
        return game
    cards = game.deck.cut(values, len(game.cuts) + 1)
    dealer = dealer_by_cut(cards)
    game = changed(game, cuts=(*game.cuts, cards), has_cut=(dealer is not None,) * 2)
    steps.append(Step(CutShown(cards, dealer), game))
    if dealer is None:
        return game
    return deal_cards(steps, game, dealer)


def dealt(game: Game, dealer: Seat) -> Game:
    cards = game.deck.deal(game.values, len(game.deals) + 1, dealer)
    deal = Deal(dealer, cards.hands, cards.starter, turn=other(dealer))
    return changed(game, phase="discard", deals=(*game.deals, deal), before=None)


def deal_cards(steps: Steps, game: Game, dealer: Seat) -> Game:
    game = dealt(game, dealer)
    steps.append(Step(Dealt(dealer), game))
    return game


def discard(steps: Steps, game: Game, seat: Seat, cards: tuple[Card, ...]) -> Game:
    deal = game.deal
    if len(cards) != DISCARDS_EACH:
        raise IllegalAction(f"two cards go to the crib, not {len(cards)}")
    if cards[0] == cards[1]:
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

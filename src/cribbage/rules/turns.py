"""Whose turn it is in the play: laying a card, saying go, and starting the count again."""

from collections.abc import Iterable
from dataclasses import replace

from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.scoring import MAX_COUNT, playable
from cribbage.rules.seats import Seat, other
from cribbage.rules.state import Deal, Played


def can_lay(deal: Deal, seat: Seat) -> tuple[Card, ...]:
    return playable(deal.hand(seat), deal.pile)


def after_card(deal: Deal, seat: Seat, card: Card) -> tuple[Deal, bool]:
    """The deal once this seat has laid a card that it holds, and whether that ends the count."""
    if card not in can_lay(deal, seat):
        raise IllegalAction(f"{card} would take the count from {deal.count} past {MAX_COUNT}")
    deal = replace(deal, plays=(*deal.plays, Played(seat, card)), turn=other(seat))
    if deal.count == MAX_COUNT:
        return deal, True
    if deal.hand(other(seat)) and deal.said_go is None:
        return deal, False
    return (replace(deal, turn=seat), False) if can_lay(deal, seat) else (deal, True)


def after_go(deal: Deal, seat: Seat) -> tuple[Deal, bool]:
    """The deal once this seat has said go, and whether that ends the count."""
    return replace(deal, said_go=seat, turn=other(seat)), not can_lay(deal, other(seat))


def new_count(deal: Deal) -> Deal:
    """Whoever did not lay the last card leads, if they have any left."""
    layer = deal.plays[-1].seat
    leader = other(layer) if deal.hand(other(layer)) else layer
    return replace(deal, pile_from=len(deal.plays), said_go=None, turn=leader)


def after_plays(deal: Deal, plays: Iterable[Played]) -> Deal:
    """Lay these cards and say the goes that follow from them, with no scoring."""
    for played in plays:
        if played.seat != deal.turn:
            raise IllegalAction(f"{played.card} would be laid out of turn")
        deal, count_over = after_card(deal, played.seat, played.card)
        if not count_over and not can_lay(deal, deal.turn):
            deal, count_over = after_go(deal, deal.turn)
        if count_over:
            deal = new_count(deal)
    return deal

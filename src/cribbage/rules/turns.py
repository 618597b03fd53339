"""Whose turn it is in the play: laying a card, saying go, and starting the count again."""

from collections.abc import Iterable

from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.scoring import MAX_COUNT, playable
from cribbage.rules.seats import Seat, other
from cribbage.rules.state import Deal, Played, changed


def can_lay(deal: Deal, seat: Seat) -> tuple[Card, ...]:
    return playable(deal.held[seat], deal.pile)


def is_stuck(deal: Deal, seat: Seat) -> bool:
    """Whether this seat has no card to lay in this count."""
    room = MAX_COUNT - deal.count
    for card in deal.held[seat]:  # noqa: SIM110 - every move asks, and `all` takes twice as long
        if card.pips <= room:
            return False
    return True


def after_card(deal: Deal, seat: Seat, card: Card) -> tuple[Deal, bool]:
    """The deal once this seat has laid a card that it holds, and whether that ends the count."""
    if deal.count + card.pips > MAX_COUNT:
        raise IllegalAction(f"{card} would take the count from {deal.count} past {MAX_COUNT}")
    deal = deal.with_card(seat, card, turn=other(seat))
    if deal.count == MAX_COUNT:
        return deal, True
    if deal.held[deal.turn] and deal.said_go is None:
        return deal, False
    return (deal, True) if is_stuck(deal, seat) else (changed(deal, turn=seat), False)


def after_go(deal: Deal, seat: Seat) -> tuple[Deal, bool]:
    """The deal once this seat has said go, and whether that ends the count."""
    return changed(deal, said_go=seat, turn=other(seat)), is_stuck(deal, other(seat))


def new_count(deal: Deal) -> Deal:
    """Whoever did not lay the last card leads, if they have any left."""
    layer = deal.plays[-1].seat
    return deal.with_new_count(turn=other(layer) if deal.held[other(layer)] else layer)


def after_plays(deal: Deal, plays: Iterable[Played]) -> Deal:
    """Lay these cards and say the goes that follow from them, with no scoring."""
    for played in plays:
        if played.seat != deal.turn:
            raise IllegalAction(f"{played.card} would be laid out of turn")
        deal, count_over = after_card(deal, played.seat, played.card)
        if not count_over and is_stuck(deal, deal.turn):
            deal, count_over = after_go(deal, deal.turn)
        if count_over:
            deal = new_count(deal)
    return deal

"""Whose turn it is in the play: laying a card, saying go, and starting the count again."""

from collections.abc import Iterable

from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.scoring import MAX_COUNT, playable
from cribbage.rules.seats import Seat, left_of, round_from
from cribbage.rules.state import Deal, Played, changed
from cribbage.rules.variants import Variant


def can_lay(deal: Deal, seat: Seat) -> tuple[Card, ...]:
    return playable(deal.held[seat], deal.pile)


def is_stuck(deal: Deal, seat: Seat) -> bool:
    """Whether this seat has no card to lay in this count."""
    room = MAX_COUNT - deal.count
    for card in deal.held[seat]:  # noqa: SIM110 - every move asks, and `all` takes twice as long
        if card.pips <= room:
            return False
    return True


def is_played_out(deal: Deal, variant: Variant) -> bool:
    """Whether the play is over, so that the show comes next."""
    return not any(deal.held) or (variant.one_count and deal.pile_from > 0)


def after_card(deal: Deal, seat: Seat, card: Card) -> tuple[Deal, bool]:
    """The deal once this seat has laid a card that it holds, and whether that ends the count."""
    if deal.count + card.pips > MAX_COUNT:
        raise IllegalAction(f"{card} would take the count from {deal.count} past {MAX_COUNT}")
    deal = deal.with_card(seat, card, turn=left_of(seat, len(deal.held)))
    if deal.count == MAX_COUNT:
        return deal, True
    return (deal, False) if deal.held[deal.turn] and not deal.said_go else _pass_turn(deal, seat)


def after_go(deal: Deal, seat: Seat) -> tuple[Deal, bool]:
    """The deal once this seat has said go, and whether that ends the count."""
    left = left_of(seat, len(deal.held))
    return _pass_turn(changed(deal, said_go=(*deal.said_go, seat), turn=left), seat)


def _pass_turn(deal: Deal, seat: Seat) -> tuple[Deal, bool]:
    """To the left, as far as whoever laid last, who is never asked to say go."""
    layer = deal.plays[-1].seat
    for turn in round_from(seat, len(deal.held)):
        if turn == layer or (deal.held[turn] and turn not in deal.said_go):
            break
    if turn == layer and is_stuck(deal, layer):
        return deal, True
    return deal if turn == deal.turn else changed(deal, turn=turn), False


def new_count(deal: Deal) -> Deal:
    """The first who holds cards leads, from the left of whoever laid last."""
    seats = round_from(deal.plays[-1].seat, len(deal.held))
    return deal.with_new_count(turn=next((seat for seat in seats if deal.held[seat]), seats[-1]))


def after_plays(deal: Deal, plays: Iterable[Played]) -> Deal:
    """Lay these cards and say the goes that follow from them, with no scoring."""
    for played in plays:
        if played.seat != deal.turn:
            raise IllegalAction(f"{played.card} would be laid out of turn")
        deal, count_over = after_card(deal, played.seat, played.card)
        while not count_over and is_stuck(deal, deal.turn):
            deal, count_over = after_go(deal, deal.turn)
        if count_over:
            deal = new_count(deal)
    return deal

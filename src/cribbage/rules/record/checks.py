"""Why a record cannot go on from where its replay stands. Each check raises BadRecord."""

from typing import NoReturn

from cribbage.rules.cards import Card, require_distinct
from cribbage.rules.dealing import require_held
from cribbage.rules.errors import BadRecord
from cribbage.rules.record.model import Record, RecordedDeal
from cribbage.rules.seats import BySeat, Seat
from cribbage.rules.state import Game
from cribbage.rules.turns import can_lay, is_played_out


def check_cut(record: Record, game: Game, number: int, cards: BySeat[Card | None]) -> None:
    cut = [card for card in cards if card]
    require_distinct(cut)
    if game.deals:
        raise BadRecord(f"{' and '.join(cut)} are cut after the deal was settled")
    for seat, card in enumerate(cards):
        who = f"cut {number}: {record.name_of(seat)}"
        if card and game.has_cut[seat]:
            raise BadRecord(f"{who} cuts {card}, but only those tied for lowest cut again")
        if not card and not game.has_cut[seat]:
            raise BadRecord(f"{who} has no card")


def check_another_deal(game: Game) -> None:
    deal, number = game.deal, len(game.deals)
    if game.result:
        raise BadRecord(f"deal {number + 1}: the game was already won in deal {number}")
    if len(deal.counts) < deal.counts_in_show:
        lack = "it stops early"
        if deal.starter and not is_played_out(deal, game.rules.variant):
            unlaid = can_lay(deal, deal.turn) or sum(deal.held, ())
            lack = f"{unlaid[0]} is never played"
        raise BadRecord(f"deal {number}: {lack}, yet another deal follows")


def check_dealing(record: Record, game: Game, deal: RecordedDeal) -> None:
    who, variant = record.name_of, game.rules.variant
    if deal.dealer != game.deal.dealer:
        raise BadRecord(f"{who(deal.dealer)} cannot be the dealer, as {_deal_rule(record, game)}")
    is_last = len(game.deals) == len(record.deals)
    stops_at_dealing = is_last and not (any(deal.discards) or deal.starter or deal.plays)
    for seat, hand in enumerate(deal.hands):
        if len(hand) != variant.dealt and (hand or not stops_at_dealing):
            raise BadRecord(f"{who(seat)} is dealt {_listed(hand)}, not {variant.dealt}")
    if len(deal.to_crib) != variant.from_pack and (deal.to_crib or not stops_at_dealing):
        due = f"{variant.game} deals {variant.from_pack or 'none'} from the pack to the crib"
        raise BadRecord(f'"to_crib" has {_listed(deal.to_crib)}, but {due}')
    require_distinct((*sum(deal.hands, ()), *deal.to_crib, *filter(None, [deal.starter])))
    if game.result and not stops_at_dealing:
        raise BadRecord(f"{who(game.deal.pone)} had already won, with {variant.for_last} for last")


def check_go(record: Record, game: Game, after: Card) -> None:
    """People write "go" where it is said, and also where its point is pegged."""
    deal = game.deal
    if deal.pile and not deal.said_go and can_lay(deal, deal.turn):
        fits = f"{record.name_of(deal.turn)} can lay {can_lay(deal, deal.turn)[0]}"
        raise BadRecord(f'"go" is written after {after}, but {fits} with the count at {deal.count}')


def refuse_card(record: Record, game: Game, card: Card) -> NoReturn:
    """For one that the player whose turn it is does not hold, or that follows the play's end."""
    deal, variant, holder = game.deal, game.rules.variant, _holder(game, card)
    if holder is None:
        raise BadRecord(f"{'neither' if variant.seats == 2 else 'no'} player was dealt that card")
    if variant.one_count and game.phase == "show":
        raise BadRecord(f"{variant.game} has one count, and the play ended with it")
    if game.result:
        raise BadRecord("the game was already won")
    require_held(deal, holder, card)
    raise BadRecord(f"it is {record.name_of(deal.turn)}'s turn, with the count at {deal.count}")


def whose(record: Record, game: Game, card: Card) -> str:
    """To end a message. With two, a card's place among the plays is enough to find it."""
    holder = _holder(game, card)
    return "" if holder is None or len(game.seats) == 2 else f" ({record.name_of(holder)}'s card)"


def _holder(game: Game, card: Card) -> Seat | None:
    return next((seat for seat in game.seats if card in game.deal.dealt[seat]), None)


def _deal_rule(record: Record, game: Game) -> str:
    dealer = record.name_of(game.deal.dealer)
    if len(game.deals) == 1:
        return "the low cut deals" if record.cuts else f'"first_dealer" is {dealer}'
    return "the deal alternates" if len(game.seats) == 2 else f"it passes left, to {dealer}"


def _listed(cards: tuple[Card, ...]) -> str:
    many = f"{len(cards)} card{'s' * (len(cards) > 1)}"
    return f"{many} ({' '.join(cards[:12])})" if cards else "no cards"

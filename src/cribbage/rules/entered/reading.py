"""From text to entries, and from a command's loose cards to a deal."""

import re
from collections.abc import Iterable, Sequence
from typing import cast, get_args

from cribbage.rules.cards import SUITS, Card, written_card
from cribbage.rules.entered.deal import ME, EnteredDeal, Entry, Word
from cribbage.rules.errors import BadCards, IllegalAction
from cribbage.rules.events import SaidGo
from cribbage.rules.parsing import parse_cards

MOST_ENTRIES = 1000
_GO = re.compile(r"\bgo\b!?", re.IGNORECASE)


def read_entries(text: str) -> list[Entry]:
    """As an address has them: `5H TS skip go`."""
    words = text.split()
    if len(words) > MOST_ENTRIES:
        raise BadCards(f"that is more than {MOST_ENTRIES:,} cards, which no game has")
    return [_entry(word) for word in words]


def _entry(word: str) -> Entry:
    if word in get_args(Word):
        return cast(Word, word)
    if card := written_card(word.upper()):
        return card
    raise BadCards(f"{word[:20]!r} is not a card with its suit")


def read_laid(text: str) -> list[Card]:
    """Cards as people type them. The goes follow from the cards, so any written are passed over."""
    cards = _GO.sub(" ", text)
    return parse_cards(cards) if cards.strip() else []


def _with_goes(text: str) -> list[Card | None]:
    first, *rest = (read_laid(part.strip(" ,;.()")) for part in _GO.split(text))
    return [*first, *(each for cards in rest for each in (None, *cards))]


def with_suits(cards: Sequence[Card], taken: Iterable[Card] = ()) -> list[Card]:
    """A card with no suit is given the least used, which makes no flush."""
    used = [card for card in (*taken, *cards) if card.suit]
    suited = []
    for card in cards:
        if not card.suit:
            free = [Card(card + suit) for suit in SUITS if card + suit not in used]
            if not free:
                raise BadCards(f"{card} appears five times, and a deck has only four")
            used.append(min(free, key=lambda each: sum(c.suit == each.suit for c in used)))
        suited.append(card if card.suit else used[-1])
    return suited


def at_my_turn(entered: EnteredDeal, laid: str, *, by_rank: bool) -> EnteredDeal:
    """After these cards of both players, and any go that must follow for me to lay next."""
    for card in _with_goes(laid):
        if card is None:
            # Without suits, only a written go tells whose the next card is.
            if entered.can_say_go and entered.steps[-1].event != SaidGo(ME):
                entered = entered.after("go")
        else:
            entered = entered.after(card if card.suit and not by_rank else _due(entered, card))
    while entered.can_say_go:
        entered = entered.after("go")
    if entered.wanted != "play" or not entered.game.deal.held[ME]:
        raise IllegalAction("you have no card left to lay")
    if entered.game.deal.turn != ME:
        raise IllegalAction(f"your opponent lays next, with the count at {entered.game.deal.count}")
    return entered


def _due(entered: EnteredDeal, rank: Card) -> Card:
    deal = entered.game.deal
    own = next((card for card in deal.held[ME] if card.rank == rank.rank), None)
    if own and (
        deal.turn == ME or sum(card.rank == rank.rank for card in entered.seen) == len(SUITS)
    ):
        return own
    return with_suits([Card(rank[0])], entered.seen)[0]

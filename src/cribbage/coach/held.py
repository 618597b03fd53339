"""Whether a question is about a hand that its asker holds in a game with a person."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cribbage.rules.cards import Card

REFUSAL = "You hold those cards in a slow game, so Quincy will say nothing of them just now."


def is_like_a_hand(cards: Sequence[Card], held: Iterable[Sequence[Card]]) -> bool:
    """Other suits, other ten-cards, or a card more or less, would get much the same advice."""
    asked = Counter(card.pips for card in cards)
    hands = (Counter(card.pips for card in hand) for hand in held)
    return any(asked <= hand or hand <= asked for hand in hands)


def has_ranks_of_a_hand(cards: Sequence[Card], held: Iterable[Sequence[Card]]) -> bool:
    """For a record, whose many hands would too often pass a looser test by chance."""
    return any(sorted(c.rank for c in cards) == sorted(c.rank for c in hand) for hand in held)


def is_part_of_hand(cards: Sequence[Card], held: Iterable[Sequence[Card]]) -> bool:
    """For a count. A card typed with no suit fits any of its rank."""
    ranks, suited = Counter(card.rank for card in cards), {card for card in cards if card.suit}
    return any(suited <= {*hand} and ranks <= Counter(c.rank for c in hand) for hand in held)

"""Cards, written rank then suit: `5H`, `TS`."""

from collections.abc import Iterable, Sequence

from cribbage.rules.errors import BadCards

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11
DEALT_EACH = 6
DISCARDS_EACH = 2
KEPT = DEALT_EACH - DISCARDS_EACH

_RANK_WORDS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


class Card(str):
    """A card, equal to its written form. One typed as a rank alone has no suit."""

    rank: int
    """1 for an ace up to 13 for a king."""
    suit: str | None
    pips: int
    """What it adds to a count."""

    def __new__(cls, text: str) -> "Card":
        if text not in _CARDS:
            raise BadCards(f"{text[:20]!r} is not a card")
        return _CARDS[text]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def spoken(self) -> str:
        """As said aloud: `5 of hearts`."""
        rank = _RANK_WORDS[self.rank - 1]
        return f"{rank} of {SUIT_WORDS[self.suit]}" if self.suit else rank


def _make(rank: int, suit: str | None) -> Card:
    card = str.__new__(Card, RANKS[rank - 1] + (suit or ""))
    vars(card).update(rank=rank, suit=suit, pips=min(rank, 10))
    return card


_CARDS: dict[str, Card] = {
    str(card): card for card in (_make(r, s) for r in range(1, 14) for s in (None, *SUITS))
}

DECK = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)
"""All 52 in the order that a shuffle starts from: AC AD AH AS 2C ... KS."""


_PLACES = {card: place for place, card in enumerate(_CARDS.values())}
_SUITED: dict[str, Card] = {card: card for card in DECK}


def written_card(text: str) -> Card | None:
    """The card, if the text is exactly as the program writes one: `5H`."""
    return _SUITED.get(text)


def pips(cards: Iterable[Card]) -> int:
    return sum([card.pips for card in cards])


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By rank, then suit."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def require_distinct(cards: Sequence[Card]) -> None:
    """Refuse cards that one deck could not supply."""
    if len(_SUITED.keys() & cards) == len(cards):
        return
    seen: list[Card] = []
    for card in cards:
        if card.suit and card in seen:
            raise BadCards(f"{card} appears twice")
        if sum(other.rank == card.rank for other in seen) == len(SUITS):
            raise BadCards(f"{card[0]} appears five times, and a deck has only four")
        seen.append(card)

"""Cards as people type them."""

import re
import unicodedata

from cribbage.rules.cards import Card, require_distinct
from cribbage.rules.errors import BadCards

_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_GAPS = re.compile(r"[\s,;+|/\-\u2010-\u2015\u2212]+")
_CARD = re.compile(r"(10|[1-9ATJQK])([CDHS]?)")
_RANK_SPELLINGS = {"10": "T", "1": "A"}
_EMOJI_SELECTORS = "\ufe0e\ufe0f"


def parse_cards(text: str) -> list[Card]:
    """Read `5H 10s j♦`, `5h5d`, or ranks alone such as `555J5`.

    Raises BadCards for an unknown or repeated card, or when only some cards have suits.
    """
    words = [word for word in _GAPS.split(_plain(text)) if word]
    cards = [card for word in _join_lone_suits(words) for card in _read_word(word)]
    if any(card.suit for card in cards):
        for card in cards:
            if not card.suit:
                raise BadCards(f"{card} has no suit: give every card a suit, or none")
    require_distinct(cards)
    return cards


def _plain(text: str) -> str:
    """Drop what a phone or a paste adds unseen, and narrow full-width forms."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", text)
        if char not in _EMOJI_SELECTORS and unicodedata.category(char) != "Cf"
    )


def _letters(word: str) -> str:
    return word.upper().translate(_SUIT_SIGNS)


def _join_lone_suits(words: list[str]) -> list[str]:
    """A phone's keyboard puts a space before an emoji: `5 ♥` is one card."""
    joined: list[str] = []
    for word in words:
        if joined and _letters(word) in ("C", "D", "H", "S"):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _read_word(word: str) -> list[Card]:
    letters = _letters(word)
    found = _CARD.findall(letters)
    # `11` or `12H` is far likelier a mistyped card than an ace run into its neighbour.
    mistyped = re.fullmatch(r"1[1-9][CDHS]?", letters)
    if mistyped or "".join(rank + suit for rank, suit in found) != letters:
        raise BadCards(f"{word[:20]!r} is not a card: write rank then suit, like 5H, 10S or JD")
    return [Card(_RANK_SPELLINGS.get(rank, rank) + suit) for rank, suit in found]

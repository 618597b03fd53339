"""Cards as people type them."""

import re
import unicodedata
from dataclasses import dataclass

from cribbage.rules.cards import RANKS, SUIT_WORDS, Card, require_distinct
from cribbage.rules.errors import BadCards

ANY_TEN = "X"
STARTER_WORDS = frozenset({"cut", "starter", "start", "turn", "turned", "turnup", "upcard", "flip"})
_OTHER_WORDS = frozenset({"hand", "crib", "box", "with", "and", "plus", "card", "cards"})
_FILLERS = frozenset({"of", "the", "is", "was", "an", "up", "in"})

_RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
_NAMES = {
    **dict(zip(_RANK_NAMES, RANKS, strict=True)),
    **{word: suit for suit, word in SUIT_WORDS.items()},
    **{word.removesuffix("s"): suit for suit, word in SUIT_WORDS.items()},
    "deuce": "2",
    "trey": "3",
    "knave": "J",
}
_SIGNS = str.maketrans(
    dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
    | {
        unicodedata.lookup(f"playing card {name} of {word}"): rank + suit
        for name, rank in zip(_RANK_NAMES, RANKS, strict=True)
        for suit, word in SUIT_WORDS.items()
    }
)
_EMOJI_MARKS = "\ufe0e\ufe0f\u20e3"

_WORD = re.compile(r"""([^\s,;:.+|/&=()\[\]{}"'`\u2018-\u201f\-\u2010-\u2015\u2212]+)""")
_RANK_FIRST = re.compile(r"(?P<rank>10|(?<!\d)0(?=[CDHS])|[1-9ATJQKX])(?P<suit>[CDHS]?)")
_SUIT_FIRST = re.compile(r"(?P<suit>[CDHS])(?P<rank>10|[0-9ATJQKX])")
_RANK_SPELLINGS = {"10": "T", "0": "T", "1": "A"}
# `11` or `12H` is far likelier a mistyped card than an ace run into its neighbour, and `5X` than
# a 5 and a ten-card.
_MISTYPED = re.compile(r"1[1-9][CDHS]?|(10|[^X])X|(?=.*[CDHS]).+X.*")
# `two 5s` and `3x5` would read as cards, though not as the ones meant.
_HOW_MANY = re.compile(r"\b(?i:two|three|four) +(?:10|\w)['\u2019]?s\b|\b[2-4][xX]\d|\d[xX][2-4]\b")
_ARTICLE = re.compile(r"\b((?i:with|and|cut|turned|is|was) )a(?= +[^\s,]+ *(?:$|[.,]|[a-z]{3}))")


@dataclass(frozen=True, slots=True)
class Typed:
    """Text split into cards and what stands between them."""

    cards: tuple[str, ...]
    """Rank then suit, if it has one. The rank may be ANY_TEN."""
    gaps: tuple[str, ...]
    """What is before each card, and then after the last, in lower case."""


def parse_cards(text: str) -> list[Card]:
    """Read `5H 10s j♦`, `5h5d`, `five of hearts`, or ranks alone such as `555J5`.

    The cards come in the order written. Raises BadCards for an unknown or repeated card, or
    when only some cards have suits.
    """
    cards = named_cards(text)
    if any(card.suit for card in cards):
        for card in cards:
            if not card.suit:
                raise BadCards(f"{card} has no suit: give every card a suit, or none")
    return cards


def named_cards(text: str) -> list[Card]:
    """As `parse_cards`, with or without suits."""
    typed = split_cards(text).cards
    if any(card[0] == ANY_TEN for card in typed):
        raise BadCards("'x' is not a card here: say which of 10, J, Q and K it is")
    cards = list(map(Card, typed))
    require_distinct(cards)
    return cards


def split_cards(text: str) -> Typed:
    text = _ARTICLE.sub(r"\1", _plain(text).rstrip("?! "))
    if several := _HOW_MANY.search(text):
        raise BadCards(f"{several[0]!r} is unclear: write each card out, like 5 5 5")
    cards: list[str] = []
    gap, *parts = _WORD.split(text)
    gaps = [gap]
    suit_ahead, suits_lead = "", False
    for word, gap in zip(parts[::2], parts[1::2], strict=True):
        name = word.lower()
        letters = _NAMES.get(name) or word.upper().translate(_SIGNS)
        if name in STARTER_WORDS or name in _OTHER_WORDS:
            gaps[-1] += name + gap
        elif name in _FILLERS:
            gaps[-1] += gap.lstrip()
        elif letters not in SUIT_WORDS:
            for card in _read_word(word, suit_ahead + letters):
                cards.append(card)
                gaps.append("")
            gaps[-1], suit_ahead = gap, ""
        # A suit stands alone in `five of hearts`, and where a phone puts a space before an emoji.
        elif (suits_lead or not cards) and not suit_ahead:
            suit_ahead, suits_lead = letters, True
        elif not suits_lead and len(cards[-1]) == 1:
            cards[-1] += letters
            gaps[-1] = gap
        else:
            raise _not_a_card(word)
    if suit_ahead:
        raise _not_a_card(suit_ahead)
    return Typed(tuple(cards), tuple(gaps))


def _plain(text: str) -> str:
    """Drop what a phone or a paste adds unseen, and narrow full-width forms."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", text)
        if char not in _EMOJI_MARKS and unicodedata.category(char) != "Cf"
    )


def _read_word(word: str, letters: str) -> list[str]:
    pattern = _SUIT_FIRST if letters[0] in SUIT_WORDS else _RANK_FIRST
    found = list(pattern.finditer(letters))
    if _MISTYPED.fullmatch(letters) or "".join(card[0] for card in found) != letters:
        raise _not_a_card(word)
    return [_RANK_SPELLINGS.get(card["rank"], card["rank"]) + card["suit"] for card in found]


def _not_a_card(word: str) -> BadCards:
    return BadCards(f"{word[:20]!r} is not a card: write rank then suit, like 5H, 10S or JD")

"""Cards and numbers as they are said at the table, and what is worth saying."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cribbage.rules.cards import Card, in_order

NOTICEABLE = 0.1
"""Fewer points than this are not worth a word."""

_PLURALS = {2: "two", 3: "three", 4: "four"}


def rank_name(card: Card) -> str:
    return Card(card[0]).spoken


def a_rank(card: Card) -> str:
    """`a 5`, `an ace`."""
    name = rank_name(card)
    return f"{'an' if name in ('ace', '8') else 'a'} {name}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joint} {last}" if most else last


def the_cards(cards: Sequence[Card], hand: Sequence[Card]) -> str:
    """`the 9 and king`, `the two 5s`. Suits are named only when a card has a twin in the hand."""
    times = Counter(map(rank_name, in_order(cards)))
    held = Counter(map(rank_name, hand))
    if cards[0].suit and any(held[name] > number for name, number in times.items()):
        return f"the {listed(card.spoken for card in in_order(cards))}"
    return f"the {listed(f'{_PLURALS[n]} {name}s' if n > 1 else name for name, n in times.items())}"


def points(amount: float) -> str:
    """`2 points`, `1 point`, `7.4 points`."""
    number = f"{round(amount, 1):g}"
    return f"{number} point" if number == "1" else f"{number} points"


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths >= 10:
        return "almost always"
    if tenths == 5:
        return "about half the time"
    return f"about {tenths} time{'s' * (tenths > 1)} in 10" if tenths else "now and then"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]

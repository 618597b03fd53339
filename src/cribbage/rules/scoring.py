"""What cards are worth, in the play and in the show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from cribbage.rules.cards import (
    DECK,
    JACK,
    KEPT,
    RANKS,
    SUITS,
    Card,
    in_order,
    pips,
    require_distinct,
)
from cribbage.rules.errors import BadCards

MAX_COUNT = 31
BEST_HAND = 29

LineKind = Literal[
    "fifteen",
    "pair",
    "run",
    "flush",
    "nobs",
    "pair_royal",
    "double_pair_royal",
    "thirty_one",
    "go",
    "last_card",
    "heels",
    "muggins",
]

_OF_A_KIND: dict[int, LineKind] = {2: "pair", 3: "pair_royal", 4: "double_pair_royal"}


@dataclass(frozen=True, slots=True)
class Line:
    """One combination and what it scores."""

    kind: LineKind
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


def score_hand(hand: Iterable[Card], starter: Card, crib: bool = False) -> Score:
    """Count four cards with the starter. Cards without suits make no flush or nobs."""
    held, starter = _four(hand), Card(starter)
    require_distinct((*held, starter))
    return Score((*_by_rank((*held, starter)), *_suits(held, starter, crib)))


def score_before_cut(hand: Iterable[Card], crib: bool = False) -> Score:
    """What four cards are sure of, whichever the starter is."""
    held = _four(hand)
    require_distinct(held)
    return Score((*_by_rank(held), *_suits(held, None, crib)))


def mean_over_starters(hand: Sequence[Card], crib: bool = False) -> float:
    """What four cards count on average, with each of the other 48 as the starter."""
    total = 0.0
    for rank in RANKS:
        unseen = len(SUITS) - sum(card[0] == rank for card in hand)
        # A held card with no suit may be any of those that are not named.
        starters = [Card(rank + suit) for suit in SUITS if unseen and rank + suit not in hand]
        total += sum(score_hand(hand, s, crib).total * unseen / len(starters) for s in starters)
    return total / (len(DECK) - len(hand))


def score_play(pile: Iterable[Card]) -> Score:
    """What the last card of this count pegs, without go or last card."""
    cards = tuple(map(Card, pile))
    require_distinct(cards)
    count = pips(cards)
    if count > MAX_COUNT:
        raise BadCards(f"{' '.join(cards)} make {count}, and the count never passes {MAX_COUNT}")
    lines = []
    if count == 15:
        lines.append(Line("fifteen", cards, 2))
    for size in range(len(cards), 1, -1):
        tail = cards[-size:]
        if all(card.rank == tail[0].rank for card in tail):
            lines.append(Line(_OF_A_KIND[size], tail, size * (size - 1)))
            break
        if _is_run(tail):
            lines.append(Line("run", tail, size))
            break
    if count == MAX_COUNT:
        lines.append(Line("thirty_one", cards, 2))
    return Score(tuple(lines))


def score_heels(starter: Card) -> Score:
    """What the dealer pegs when this card is turned."""
    return Score((Line("heels", (starter,), 2),) if starter.rank == JACK else ())


def playable(hand: Iterable[Card], pile: Iterable[Card]) -> tuple[Card, ...]:
    """The cards that can be laid without passing 31."""
    room = MAX_COUNT - pips(pile)
    return tuple(card for card in hand if card.pips <= room)


def _four(hand: Iterable[Card]) -> tuple[Card, ...]:
    held = tuple(map(Card, hand))
    if len(held) != KEPT:
        raise BadCards(f"a hand has {KEPT} cards beside the starter, not {len(held)}")
    return held


def _by_rank(cards: Iterable[Card]) -> tuple[Line, ...]:
    ordered = in_order(cards)
    return (*_fifteens(ordered), *_pairs(ordered), *_runs(ordered))


def _is_run(cards: Sequence[Card]) -> bool:
    ranks = {card.rank for card in cards}
    return 3 <= len(cards) == len(ranks) == max(ranks) - min(ranks) + 1


def _fifteens(five: Sequence[Card]) -> Iterator[Line]:
    for size in range(2, 6):
        yield from (Line("fifteen", c, 2) for c in combinations(five, size) if pips(c) == 15)


def _pairs(five: Sequence[Card]) -> Iterator[Line]:
    return (Line("pair", (a, b), 2) for a, b in combinations(five, 2) if a.rank == b.rank)


def _runs(five: Sequence[Card]) -> list[Line]:
    for size in (5, 4, 3):
        if runs := [Line("run", c, size) for c in combinations(five, size) if _is_run(c)]:
            return runs
    return []


def _suits(hand: tuple[Card, ...], starter: Card | None, crib: bool) -> Iterator[Line]:
    suit = hand[0].suit
    if suit and all(card.suit == suit for card in hand):
        if starter and starter.suit == suit:
            yield Line("flush", in_order((*hand, starter)), 5)
        elif not crib:
            yield Line("flush", in_order(hand), 4)
    for card in hand:
        if card.rank == JACK and card.suit and starter and card.suit == starter.suit:
            yield Line("nobs", (card,), 1)

"""What cards are worth, in the play and in the show."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from operator import attrgetter, itemgetter
from typing import Any, Literal, TypeAlias

from cribbage.rules.cards import (
    DECK,
    JACK,
    RANKS,
    SUITS,
    Card,
    in_order,
    pips,
    require_distinct,
)
from cribbage.rules.errors import BadCards
from cribbage.rules.variants import CRIB_HOLDS, USUAL, GameName, variant_named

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
    "for_last",
]

_OF_A_KIND: dict[int, LineKind] = {2: "pair", 3: "pair_royal", 4: "double_pair_royal"}
_RANK = attrgetter("rank")
_POINTS = attrgetter("points")
_RUNS = frozenset(
    tuple(range(low, end)) for low, end in combinations(range(1, 15), 2) if end - low >= 3
)
"""The ranks of every run, lowest first."""

_Pick: TypeAlias = Callable[[tuple[Any, ...]], tuple[Any, ...]]
_PICKS: dict[int, list[tuple[_Pick, int]]] = {
    cards: [
        (itemgetter(*places), size)
        for size in range(2, cards + 1)
        for places in combinations(range(cards), size)
    ]
    for cards in range(3, 6)
}
"""Each way to pick two or more of so many cards, with how many it picks. The fewest come first."""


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
        return points_of(self.lines)


def points_of(lines: Iterable[Line]) -> int:
    return sum(map(_POINTS, lines))


def score_hand(
    hand: Iterable[Card], starter: Card, crib: bool = False, *, game: GameName = USUAL.game
) -> Score:
    """Count a hand or crib with the starter. Cards without suits make no flush or nobs."""
    held, starter = _whole(hand, crib, game), Card(starter)
    require_distinct((*held, starter))
    return Score(show_lines(held, starter, crib))


def score_before_cut(
    hand: Iterable[Card], crib: bool = False, *, game: GameName = USUAL.game
) -> Score:
    """What a hand or crib is sure of, whichever the starter is."""
    held = _whole(hand, crib, game)
    require_distinct(held)
    return Score(show_lines(held, None, crib))


def mean_over_starters(
    hand: Sequence[Card], crib: bool = False, *, game: GameName = USUAL.game
) -> float:
    """What a hand or crib counts on average, with each other card as the starter."""
    total = 0.0
    for rank in RANKS:
        unseen = len(SUITS) - sum(card[0] == rank for card in hand)
        # A held card with no suit may be any of those that are not named.
        starters = [Card(rank + suit) for suit in SUITS if unseen and rank + suit not in hand]
        counts = (score_hand(hand, starter, crib, game=game).total for starter in starters)
        total += sum(count * unseen / len(starters) for count in counts)
    return total / (len(DECK) - len(hand))


def score_play(pile: Iterable[Card]) -> Score:
    """What the last card of this count pegs, without go or last card."""
    cards = tuple(map(Card, pile))
    require_distinct(cards)
    count = pips(cards)
    if count > MAX_COUNT:
        raise BadCards(f"{' '.join(cards)} make {count}, and the count never passes {MAX_COUNT}")
    return Score(play_lines(cards, count))


def show_lines(hand: tuple[Card, ...], starter: Card | None, crib: bool) -> tuple[Line, ...]:
    """As `score_hand`, for cards that need no checking."""
    cards = in_order((*hand, starter) if starter else hand)
    sets = _scoring_sets(tuple(map(_RANK, cards)))
    lines = [Line(kind, pick(cards), points) for kind, pick, points in sets]
    return (*lines, *_suits(hand, starter, crib))


def play_lines(pile: tuple[Card, ...], count: int) -> tuple[Line, ...]:
    """As `score_play`, for a pile that needs no checking."""
    lines = []
    if count == 15:
        lines.append(Line("fifteen", pile, 2))
    if len(pile) > 1 and (line := _pair_or_run(pile)):
        lines.append(line)
    if count == MAX_COUNT:
        lines.append(Line("thirty_one", pile, 2))
    return tuple(lines)


def score_heels(starter: Card) -> Score:
    """What the dealer pegs when this card is turned."""
    return Score((Line("heels", (starter,), 2),) if starter.rank == JACK else ())


def playable(hand: Iterable[Card], pile: Iterable[Card]) -> tuple[Card, ...]:
    """The cards that can be laid without passing 31."""
    room = MAX_COUNT - pips(pile)
    return tuple([card for card in hand if card.pips <= room])


def _whole(hand: Iterable[Card], crib: bool, game: GameName) -> tuple[Card, ...]:
    held, kept = tuple(map(Card, hand)), variant_named(game).kept
    size = CRIB_HOLDS if crib else kept
    if len(held) != size:
        what = "a hand" if size == kept else "a crib"
        raise BadCards(f"{what} has {size} cards beside the starter, not {len(held)}")
    return held


def _pair_or_run(pile: tuple[Card, ...]) -> Line | None:
    """The longest that the last card completes."""
    size = 1
    while size < len(pile) and pile[-1 - size].rank == pile[-1].rank:
        size += 1
    if size > 1:
        return Line(_OF_A_KIND[size], pile[-size:], size * (size - 1))
    ranks: set[int] = set()
    run = 0
    for card in reversed(pile):
        if card.rank in ranks:
            break
        ranks.add(card.rank)
        if len(ranks) > 2 and max(ranks) - min(ranks) < len(ranks):
            run = len(ranks)
    return Line("run", pile[-run:], run) if run else None


@cache
def _scoring_sets(ranks: tuple[int, ...]) -> tuple[tuple[LineKind, _Pick, int], ...]:
    """The fifteens, pairs and runs among sorted ranks, of which there are under 8,000 hands."""
    values = tuple([Card(RANKS[rank - 1]).pips for rank in ranks])
    picks = _PICKS[len(ranks)]
    sets: list[tuple[LineKind, _Pick, int]] = []
    sets += [("fifteen", pick, 2) for pick, _ in picks if sum(pick(values)) == 15]
    sets += [("pair", pick, 2) for pick, size in picks if size == 2 and len(set(pick(ranks))) == 1]
    runs = [(pick, size) for pick, size in picks if pick(ranks) in _RUNS]
    sets += [("run", pick, size) for pick, size in runs if size == runs[-1][1]]
    return tuple(sets)


def _suits(hand: tuple[Card, ...], starter: Card | None, crib: bool) -> Iterator[Line]:
    suit = hand[0].suit
    if suit and len({card.suit for card in hand}) == 1:
        if starter and starter.suit == suit:
            yield Line("flush", in_order((*hand, starter)), len(hand) + 1)
        elif not crib:
            yield Line("flush", in_order(hand), len(hand))
    for card in hand:
        if card.rank == JACK and card.suit and starter and card.suit == starter.suit:
            yield Line("nobs", (card,), 1)

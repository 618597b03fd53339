"""Plain players to measure an engine against. They use the rules and nothing of master's."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from cribbage.engine.position import Position
from cribbage.engine.quincy import seeded_random
from cribbage.rules.cards import DECK, RANKS, SUITS, Card, in_order, pips
from cribbage.rules.scoring import play_lines, playable, points_of, show_lines
from cribbage.rules.variants import CRIB_HOLDS

_EACH_RANK = tuple(map(Card, RANKS))
_REPLY = 2
"""What `book` makes of one unseen card's reply, as the next player holds several."""


def at_random(position: Position, seed: int) -> tuple[Card, ...]:
    rng = seeded_random(position, seed)
    if position.discarding:
        return tuple(rng.sample(position.hand, position.variant.discards))
    return (rng.choice(position.playable),)


def greedy(position: Position, seed: int) -> tuple[Card, ...]:
    """Keeps the best mean hand, and takes the most pegs now. Ties are settled at random."""
    rng = seeded_random(position, seed)
    if position.discarding:
        return max(_throws(position), key=lambda t: (_mean_hand(position, t), rng.random()))
    return (max(position.playable, key=lambda c: (_pegs((*position.pile, c)), rng.random())),)


def book(position: Position, seed: int) -> tuple[Card, ...]:
    """Also allows for a crib of random cards and for the reply, and lays high cards first."""
    if position.discarding:
        share = position.share_of(position.dealt_by)
        return max(
            _throws(position),
            key=lambda throw: _mean_hand(position, throw) + share * _mean_crib(_ranks(throw)),
        )
    seen, rng = Counter(_ranks(position.seen)), seeded_random(position, seed)
    caution = _REPLY / (position.variant.sides - 1) / (len(DECK) - seen.total())

    def worth(card: Card) -> tuple[float, float]:
        pile = (*position.pile, card)
        replies = [rank for rank in playable(_EACH_RANK, pile) if seen[rank] < len(SUITS)]
        risk = sum((len(SUITS) - seen[rank]) * _pegs((*pile, rank)) for rank in replies)
        return _pegs(pile) - caution * risk + card.pips / 100, rng.random()

    return (max(position.playable, key=worth),)


def _throws(position: Position) -> list[tuple[Card, ...]]:
    return list(combinations(in_order(position.hand), position.variant.discards))


def _ranks(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([_EACH_RANK[card.rank - 1] for card in cards])


def _pegs(pile: tuple[Card, ...]) -> int:
    return points_of(play_lines(pile, pips(pile)))


def _mean_hand(position: Position, throw: tuple[Card, ...]) -> float:
    keep = in_order(card for card in position.hand if card not in throw)
    starters = [card for card in DECK if card not in position.hand]
    if len({card.suit for card in keep}) == 1 or "J" in _ranks(keep):
        return sum(points_of(show_lines(keep, card, False)) for card in starters) / len(starters)
    by_rank = _counts_by_starter(_ranks(keep))
    return sum(by_rank[card.rank - 1] for card in starters) / len(starters)


@cache
def _counts_by_starter(ranks: tuple[Card, ...]) -> list[int]:
    return [points_of(show_lines(ranks, starter, False)) for starter in _EACH_RANK]


@cache
def _mean_crib(thrown: tuple[Card, ...]) -> float:
    total = ways = 0
    for rest in combinations_with_replacement(_EACH_RANK, CRIB_HOLDS + 1 - len(thrown)):
        times = prod(comb(len(SUITS) - thrown.count(rank), rest.count(rank)) for rank in set(rest))
        if times:
            total += times * points_of(show_lines(thrown + rest, None, True))
            ways += times
    return total / ways

"""Quincy's choice."""

from itertools import combinations

from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.rules.cards import DECK, Card, in_order
from cribbage.rules.scoring import playable, score_hand, score_play


def choose(position: Position, level: Level, seed: int) -> tuple[Card, ...]:
    """Two cards for the crib, or one to lay. The same arguments give the same answer."""
    hand = in_order(position.hand)
    unseen = [card for card in DECK if card not in position.seen]

    def mean_hand(throw: tuple[Card, ...]) -> float:
        keep = [card for card in hand if card not in throw]
        return sum(score_hand(keep, starter).total for starter in unseen) / len(unseen)

    def pegs(card: Card) -> float:
        pile = (*position.pile, card)
        replies = sum(score_play((*pile, reply)).total for reply in playable(unseen, pile))
        return score_play(pile).total - 3 * replies / len(unseen)

    if position.discarding:
        return max(combinations(hand, 2), key=mean_hand)
    return (max(in_order(position.playable), key=pegs),)

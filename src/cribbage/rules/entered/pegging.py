"""Scoring cards in the order laid, whoever laid them."""

from collections.abc import Iterable
from dataclasses import dataclass

from cribbage.rules.cards import Card, pips
from cribbage.rules.scoring import Line, playable, score_play


@dataclass(frozen=True, slots=True)
class Pegged:
    card: Card
    count: int
    points: int
    """Without go or last card."""
    lines: tuple[Line, ...]


def score_each(cards: Iterable[Card]) -> list[Pegged]:
    """A card that would pass 31 starts a new count. After a go, every card left is such a one."""
    pile: tuple[Card, ...] = ()
    scored = []
    for card in cards:
        pile = (*pile, card) if playable([card], pile) else (card,)
        score = score_play(pile)
        scored.append(Pegged(card, pips(pile), score.total, score.lines))
    return scored

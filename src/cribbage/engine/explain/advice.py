"""Hints, and why one choice beats another, in words that a beginner can follow."""

from dataclasses import dataclass

from cribbage.engine.analysis import (
    DiscardOption,
    Option,
    PlayOption,
    rank_discards,
    rank_plays,
)
from cribbage.engine.explain import discard_reasons, play_reasons
from cribbage.engine.position import Position
from cribbage.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Advice:
    cards: tuple[Card, ...]
    reason: str


def advise(position: Position, *, hide_count: bool) -> Advice:
    """Master's choice and why.

    With `hide_count` the player has yet to claim their own count, and nothing is said of it.
    """
    if position.discarding:
        throws = rank_discards(position)
        return Advice(
            throws[0].cards, discard_reasons.recommend(position, throws, hide_count=hide_count)
        )
    plays = rank_plays(position)
    reasons = play_reasons.Reasons(position, hide_count)
    return Advice(plays[0].cards, reasons.recommend(plays))


def explain(position: Position, better: Option, chosen: Option, *, hide_count: bool = False) -> str:
    """Why `better` beats `chosen`, said to the player. Both come from ranking this position."""
    if isinstance(better, DiscardOption) and isinstance(chosen, DiscardOption):
        return discard_reasons.compare(position, better, chosen, hide_count=hide_count)
    assert isinstance(better, PlayOption)
    assert isinstance(chosen, PlayOption)
    return play_reasons.Reasons(position, hide_count).compare(better, chosen)

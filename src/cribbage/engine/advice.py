"""Hints."""

from dataclasses import dataclass

from cribbage.engine.levels import Level
from cribbage.engine.position import Position
from cribbage.engine.quincy import choose
from cribbage.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Advice:
    cards: tuple[Card, ...]
    reason: str


def advise(position: Position, *, hide_count: bool) -> Advice:
    """Master's choice and why. With `hide_count`, the player's own count is not given away."""
    cards = choose(position, Level.master, 0)
    if position.discarding:
        return Advice(cards, "The other four cards make the best hand on average.")
    return Advice(cards, f"The {cards[0].spoken} pegs the most, allowing for the reply.")

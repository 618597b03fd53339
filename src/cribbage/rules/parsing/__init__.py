"""Reading what people and other programs write: cards, and the JSON that holds them."""

from cribbage.rules.parsing.cards import parse_cards

__all__ = ["parse_cards"]

"""Chickadee Hill Cribbage. The names here are the whole public Python API."""

from cribbage.rules.cards import Card
from cribbage.rules.errors import BadCards, CribbageError
from cribbage.rules.parsing import parse_cards
from cribbage.rules.scoring import Line, Score, score_hand, score_play

__all__ = [
    "BadCards",
    "Card",
    "CribbageError",
    "Line",
    "Score",
    "parse_cards",
    "score_hand",
    "score_play",
]

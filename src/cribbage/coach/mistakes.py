"""What kind of choice a player most often gets wrong. Each kind has a lesson of its name."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from cribbage.engine.position import Position
from cribbage.rules.cards import Card
from cribbage.rules.scoring import score_play

Kind: TypeAlias = Literal["own_crib", "their_crib", "leads", "replies", "traps", "endgame"]

_WITHIN_A_DEAL = 16
"""About what a dealer makes."""
_WORDS: dict[Kind, str] = {
    "own_crib": "throwing to your own crib",
    "their_crib": "throwing to your opponent's crib",
    "leads": "choosing a lead",
    "replies": "answering your opponent's card",
    "traps": "taking points that cost you more",
    "endgame": "playing the last holes",
}


class Commonest(NamedTuple):
    lesson: Kind
    words: str
    times: int
    among: int


def kind_of(position: Position, chosen: Sequence[Card]) -> Kind:
    if min(position.needs) <= _WITHIN_A_DEAL:
        return "endgame"
    if position.discarding:
        return "own_crib" if position.dealer else "their_crib"
    if not position.pile:
        return "leads"
    return "traps" if score_play((*position.pile, *chosen)).total else "replies"


def commonest(mistakes: Sequence[tuple[Position, Sequence[Card]]]) -> Commonest | None:
    """Of two kinds that tie, the one that comes first among them."""
    for kind, times in Counter(kind_of(*each) for each in mistakes).most_common(1):
        return Commonest(kind, _WORDS[kind], times, len(mistakes))
    return None

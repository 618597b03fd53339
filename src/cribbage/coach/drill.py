"""The counting drill: a hand to count, and a verdict on each combination that is pointed out."""

from dataclasses import dataclass
from random import Random
from typing import Literal, TypeAlias

from cribbage.rules.cards import DECK, JACK, KEPT, Card, in_order, pips
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing import parse_cards
from cribbage.rules.parsing.hands import hand_to_count
from cribbage.rules.scoring import Line, Score, score_hand

Combination: TypeAlias = Literal["fifteen", "pair", "run", "flush", "nobs"]

_TRIES = 4
_ONE_SUIT = 0.12
_CRIBS = 0.25


@dataclass(frozen=True, slots=True)
class Drill:
    hand: tuple[Card, ...]
    starter: Card
    crib: bool

    @property
    def score(self) -> Score:
        return score_hand(self.hand, self.starter, crib=self.crib)


@dataclass(frozen=True, slots=True)
class Finding:
    lines: tuple[Line, ...]
    """Three or four of a rank are taken as all their pairs at once."""
    why_not: str
    """Empty unless `lines` is."""


def new_drill(rng: Random) -> Drill:
    """Richer than hands that fall by chance, and with more flushes, as those teach more."""
    suit = rng.choice(DECK).suit if rng.random() < _ONE_SUIT else None
    crib = rng.random() < _CRIBS

    def deal() -> Drill:
        hand = rng.sample([card for card in DECK if suit in (None, card.suit)], 4)
        return Drill(in_order(hand), rng.choice([c for c in DECK if c not in hand]), crib)

    return max((deal() for _ in range(_TRIES)), key=lambda drill: len(drill.score.lines))


def check(cards: str, picked: str, kind: Combination, *, crib: bool) -> Finding:
    """`find`, for cards as text."""
    typed = hand_to_count(cards, crib=crib)
    if len(typed.hand) != KEPT or not typed.starter or not all(c.suit for c in typed.cards):
        raise BadCards("a hand to count is four cards and the starter, with their suits")
    return find(Drill(typed.hand, typed.starter, typed.crib), kind, tuple(parse_cards(picked)))


def find(drill: Drill, kind: Combination, picked: tuple[Card, ...]) -> Finding:
    if not picked or not set(picked) <= {*drill.hand, drill.starter}:
        raise BadCards("pick one or more of the five cards")
    cards = set(picked)
    lines = [line for line in drill.score.lines if line.kind == kind]
    if kind == "pair" and len({card.rank for card in cards}) == 1:
        found = [line for line in lines if set(line.cards) <= cards]
    elif kind == "nobs":
        found = [line for line in lines if set(line.cards) == cards - {drill.starter}]
    else:
        found = [line for line in lines if set(line.cards) == cards]
    if found:
        return Finding(tuple(found), "")
    is_part = any(cards < set(line.cards) for line in lines)
    return Finding((), _why_not(drill, kind, cards, is_part))


def _why_not(drill: Drill, kind: Combination, cards: set[Card], is_part: bool) -> str:
    match kind:
        case "fifteen":
            return f"That adds up to {pips(cards)}, not 15."
        case "pair":
            return "A pair is two cards of the same rank."
        case "run" if is_part:
            return "That is part of a longer run. Pick the whole of it."
        case "run" if len({card.rank for card in cards}) < len(cards):
            return "A run has one card of each rank. With a pair in it, pick each run by itself."
        case "run":
            return "A run is three or more ranks in a row, and the ace is always low."
        case "flush" if is_part:
            return "There is more to that flush. Pick the whole of it."
        case "flush" if drill.crib:
            return "In the crib, a flush needs all five cards in one suit."
        case "flush":
            return "A flush needs all four cards in the hand to be of one suit."
    if cards == {drill.starter} and drill.starter.rank == JACK:
        return "The starter itself is never his nobs."
    return "His nobs is the jack of the same suit as the starter."

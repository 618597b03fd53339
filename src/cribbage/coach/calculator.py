"""The calculator: the count of a typed hand, or every discard from the cards dealt."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cribbage.coach.grades import Mark
from cribbage.engine.position import ME, Chair, Position, chair_named, is_estimate
from cribbage.rules.cards import Card
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.hands import TypedHand, cards_counted, hand_to_count, hand_to_throw_from
from cribbage.rules.scoring import Line, mean_over_starters, score_before_cut, score_hand
from cribbage.rules.variants import Variant

Mode: TypeAlias = Literal["hand", "crib", "dealer", "pone", "left", "partner", "right"]
"""What to count, or else whose crib the discard is for."""


@dataclass(frozen=True, slots=True)
class Throw:
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float
    pegging: float
    points: float
    """The hand and the pegging, plus your side's crib or less another's."""
    win: float
    spread: tuple[tuple[int, int], ...]
    """Each count that the hand can make, and how many of the starters make it."""
    mark: Mark
    why: str
    """Why it is best, or why the best is better."""


@dataclass(frozen=True, slots=True)
class Calculation:
    """With too few cards there is only what was read."""

    cards: tuple[Card, ...]
    notes: tuple[str, ...]
    starter: Card | None = None
    crib: bool = False
    lines: tuple[Line, ...] | None = None
    total: int | None = None
    lines_before_cut: tuple[Line, ...] | None = None
    before_cut: int | None = None
    mean: float | None = None
    throws: tuple[Throw, ...] | None = None
    estimated: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    variant: Variant
    mode: Mode
    text: str
    scores: tuple[int, ...]
    """Mine, and then round to the left. Any beyond the game's sides are passed over."""

    def read(self) -> tuple[Calculation, Position | None]:
        """All that needs no engine, and the position if its discards are still to be `ranked`."""
        variant = self.variant
        if self.mode in ("hand", "crib"):
            return _count(
                hand_to_count(self.text, variant, crib=self.mode == "crib"), variant
            ), None
        dealer = dealer_for(self.mode, variant)
        dealt = _read(hand_to_throw_from(self.text, variant), variant.dealt)
        if len(dealt.cards) < variant.dealt:
            return dealt, None
        return dealt, Position(dealer, self.scores[: variant.sides], dealt.cards, variant=variant)


def dealer_for(word: str, variant: Variant) -> Chair:
    """From my part in the deal, or the dealer's chair. Pone has the dealer on the right."""
    parts = {"dealer": ME, "pone": variant.seats - 1}
    return parts[word] if word in parts else chair_named(word, variant)


def ranked(dealt: Calculation, position: Position) -> Calculation:
    return replace(dealt, throws=rank_throws(position), estimated=is_estimate(position.variant))


def _count(typed: TypedHand, variant: Variant) -> Calculation:
    held, game = cards_counted(variant, crib=typed.crib), variant.game
    read = replace(_read(typed, held + 1), starter=typed.starter, crib=typed.crib)
    if len(typed.hand) < held:
        return read
    if typed.starter:
        score = score_hand(typed.hand, typed.starter, typed.crib, game=game)
        return replace(read, lines=score.lines, total=score.total)
    score = score_before_cut(typed.hand, typed.crib, game=game)
    mean = mean_over_starters(typed.hand, typed.crib, game=game)
    return replace(read, lines_before_cut=score.lines, before_cut=score.total, mean=mean)


def _read(typed: TypedHand, needed: int) -> Calculation:
    if len(typed.cards) > needed:
        raise BadCards(f"that is {len(typed.cards)} cards, and only {needed} are needed")
    return Calculation(typed.cards, typed.notes)


def rank_throws(position: Position) -> tuple[Throw, ...]:
    # Imported here, so that the server can name a Throw without loading NumPy.
    from cribbage.coach.grading import choice
    from cribbage.engine.analysis import rank_discards
    from cribbage.engine.explain.advice import explain
    from cribbage.engine.explain.discard_reasons import recommend

    options = rank_discards(position)
    praise = recommend(position, options)
    throws = []
    for option in options:
        mark = choice(options[0], option).mark
        if option is options[0]:
            why = praise
        elif mark == "best":
            why = "This is every bit as good as the first."
        else:
            why = explain(position, options[0], option)
        throws.append(
            Throw(
                discard=option.discard,
                keep=option.keep,
                hand=option.hand,
                crib=option.crib,
                pegging=option.pegging,
                points=option.points,
                win=option.win,
                spread=option.spread,
                mark=mark,
                why=why,
            )
        )
    return tuple(throws)

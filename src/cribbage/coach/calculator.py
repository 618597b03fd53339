"""The calculator: the count of a typed hand, or all 15 discards from six cards."""

from dataclasses import dataclass, replace

from cribbage.coach.grades import Mark
from cribbage.engine.position import LEFT, ME, Position
from cribbage.rules.cards import DEALT_EACH, KEPT, Card
from cribbage.rules.errors import BadCards
from cribbage.rules.parsing.hands import TypedHand, hand_to_count, hand_to_throw_from
from cribbage.rules.scoring import Line, mean_over_starters, score_before_cut, score_hand


@dataclass(frozen=True, slots=True)
class Throw:
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    hand: float
    crib: float
    pegging: float
    points: float
    """The hand and the pegging, plus your crib or less theirs."""
    win: float
    spread: tuple[tuple[int, int], ...]
    """Each count that the hand can make, and how many of the 46 starters make it."""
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

    @property
    def is_a_deal(self) -> bool:
        return len(self.cards) == DEALT_EACH


def count(text: str, *, crib: bool) -> Calculation:
    typed = hand_to_count(text, crib=crib)
    read = replace(_read(typed, KEPT + 1), starter=typed.starter, crib=typed.crib)
    if len(typed.hand) < KEPT:
        return read
    if typed.starter:
        score = score_hand(typed.hand, typed.starter, typed.crib)
        return replace(read, lines=score.lines, total=score.total)
    score = score_before_cut(typed.hand, typed.crib)
    mean = mean_over_starters(typed.hand, typed.crib)
    return replace(read, lines_before_cut=score.lines, before_cut=score.total, mean=mean)


def read_dealt(text: str) -> Calculation:
    return _read(hand_to_throw_from(text), DEALT_EACH)


def ranked(dealt: Calculation, dealer: bool, scores: tuple[int, int]) -> Calculation:
    return replace(dealt, throws=rank_throws(Position(ME if dealer else LEFT, scores, dealt.cards)))


def _read(typed: TypedHand, needed: int) -> Calculation:
    if len(typed.cards) > needed:
        raise BadCards(f"that is {len(typed.cards)} cards, and only {needed} are needed")
    return Calculation(typed.cards, typed.notes)


def rank_throws(position: Position) -> tuple[Throw, ...]:
    # Imported here, so that the server can name a Throw without loading NumPy.
    from cribbage.coach.grading import choice
    from cribbage.engine.analysis import rank_discards
    from cribbage.engine.explain.advice import advise, explain

    options = rank_discards(position)
    praise = advise(position, hide_count=False).reason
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

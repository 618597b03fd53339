"""The analysis board: what has been entered, and master's advice on the latest choice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from cribbage.coach.calculator import Throw, rank_throws
from cribbage.coach.grades import Mark
from cribbage.engine.position import Position, is_estimate
from cribbage.rules.cards import RANKS, Card
from cribbage.rules.entered.deal import ME, EnteredDeal, Entry
from cribbage.rules.entered.game import EnteredGame, follow
from cribbage.rules.entered.reading import read_entries
from cribbage.rules.errors import CribbageError
from cribbage.rules.events import Laid, SaidGo, Scored, Shown, StarterTurned
from cribbage.rules.scoring import Line
from cribbage.rules.seats import BySide, Seat
from cribbage.rules.show import showing
from cribbage.rules.variants import USUAL, Variant, variant_named
from cribbage.rules.view import view


@dataclass(frozen=True, slots=True)
class Question:
    variant: Variant
    dealer: Seat
    scores: BySide[int]
    entries: tuple[Entry, ...]

    @classmethod
    def from_query(cls, query: Mapping[str, str]) -> "Question":
        target = whole_numbers(query.get("target", ""))
        variant = variant_named(query.get("game", USUAL.game), *target[:1])
        scores = whole_numbers(query.get("scores", "")) or (0,) * variant.sides
        dealer = (*whole_numbers(query.get("dealer", "")), ME)[0]
        return cls(variant, dealer, scores, tuple(read_entries(query.get("cards", ""))))

    def follow(self) -> EnteredGame:
        return follow(self.variant, self.dealer, self.scores, self.entries)


def whole_numbers(text: str) -> tuple[int, ...]:
    for word in text.split():
        if not (word.isascii() and word.isdecimal() and len(word) < 4):
            raise CribbageError(f"{word[:20]!r} is not a score or a seat")
    return tuple(map(int, text.split()))


@dataclass(frozen=True, slots=True)
class Scoring:
    """A line of the score sheet."""

    what: Literal["starter", "play", "go", "point", "hand", "crib"]
    seat: Seat
    cards: tuple[Card, ...]
    count: int
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True, slots=True)
class CardAdvice:
    card: Card
    win: float
    points: float
    mark: Mark
    why: str
    replies: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Holding:
    seat: Seat
    ranks: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    chosen: tuple[Card, ...]
    estimated: bool
    throws: tuple[Throw, ...] = ()
    plays: tuple[CardAdvice, ...] = ()
    holdings: tuple[Holding, ...] = ()


def sheet_of(entered: EnteredDeal) -> list[Scoring]:
    sheet: list[Scoring] = []
    for step in entered.steps:
        deal = step.game.deal
        match step.event:
            case StarterTurned(card=card):
                sheet.append(Scoring("starter", deal.dealer, (card,), 0))
            case Laid(seat=seat, card=card, count=count):
                sheet.append(Scoring("play", seat, (card,), count))
            case SaidGo(seat=seat):
                sheet.append(Scoring("go", seat, (), deal.count))
            case Scored(award=award) if sheet[-1].what == "go":
                sheet.append(Scoring("point", award.seat, (), deal.count, award.lines))
            case Scored(award=award):
                sheet[-1] = replace(sheet[-1], lines=award.lines)
            case Shown():
                shown, lines = showing(deal, len(deal.counts) - 1), deal.counts[-1].award.lines
                sheet.append(Scoring(shown.part, shown.seat, shown.cards, 0, lines))
    return sheet


def choice_in(entered: EnteredGame) -> tuple[Position, tuple[Card, ...]] | None:
    """The choice that is due, or else one that has just been made, with its cards."""
    deal, before = entered.deal, entered.before
    if position := _position(deal):
        return position, ()
    if before and deal.wanted == "starter" and (position := _position(before)):
        return position, deal.thrown
    is_laid = before and deal.wanted == "play" and len(deal.laid) > len(before.laid)
    if is_laid and (position := _position(replace(deal, laid=deal.laid[:-1]))):
        return position, (deal.laid[-1].card,)
    return None


def _position(entered: EnteredDeal) -> Position | None:
    if entered.wanted == "throw" or (entered.wanted == "play" and entered.game.deal.turn == ME):
        return Position.from_view(view(entered.game, ME))
    return None


def advise(position: Position, chosen: tuple[Card, ...] = ()) -> Advice:
    # Imported here, so that the server can follow entries without loading NumPy.
    from cribbage.engine.analysis import holding

    estimated = is_estimate(position.variant)
    if position.discarding:
        return Advice(chosen, estimated, throws=rank_throws(position))
    holdings = []
    for chair in filter(position.holds, range(1, position.variant.seats)):
        holds = holding(position, chair)
        holdings.append(Holding(chair, tuple(holds([rank]) for rank in range(len(RANKS)))))
    return Advice(chosen, estimated, plays=tuple(_plays(position)), holdings=tuple(holdings))


def _plays(position: Position) -> Iterator[CardAdvice]:
    from cribbage.coach.grading import choice
    from cribbage.engine.analysis import rank_plays
    from cribbage.engine.explain.play_reasons import Reasons

    options, reasons = rank_plays(position), Reasons(position, hide_count=False)
    for option in options:
        mark = choice(options[0], option).mark
        if option is options[0]:
            why = reasons.recommend(options)
        elif mark == "best":
            why = "This is every bit as good as the first."
        else:
            why = reasons.compare(options[0], option)
        replies = reasons.replies(option.card)
        yield CardAdvice(option.card, option.win, option.points, mark, why, replies)

"""A lesson's steps as they lie on the table. The rules play its cards and mark its answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from cribbage.coach import drill
from cribbage.coach.lessons.courses import Lesson, Scene, Step
from cribbage.rules.cards import Card, in_order
from cribbage.rules.entered.deal import ME, EnteredDeal
from cribbage.rules.entered.reading import read_entries
from cribbage.rules.events import CountRestarted, SaidGo, Shown
from cribbage.rules.scoring import MAX_COUNT, score_before_cut
from cribbage.rules.seats import BySide, Seat
from cribbage.rules.state import Game, Pegs, Played
from cribbage.rules.variants import CRIB_HOLDS, USUAL

Ask: TypeAlias = Literal["next", "choose", "pick", "throw", "cut", "lay", "go"]

_ASKS: tuple[Ask, ...] = ("choose", "pick", "throw", "cut", "lay", "go")


class Answer(NamedTuple):
    given: tuple[str, ...]
    why_not: str


@dataclass(frozen=True, slots=True)
class Staged:
    written: Step
    entered: EnteredDeal
    say: str
    praise: str
    ask: Ask
    answers: tuple[Answer, ...]
    dealer: Seat | None
    pegs: BySide[Pegs]
    cards: tuple[Card, ...]
    whose: str
    starter: Card | None
    pile: tuple[Played, ...]
    count: int | None
    crib_holds: int


def staged(lesson: Lesson) -> tuple[Staged, ...]:
    return tuple(step for scene in lesson.scenes for step in _scene(scene, lesson.names_dealer))


def _scene(scene: Scene, names_dealer: bool) -> Iterator[Staged]:
    entered = _after(EnteredDeal(USUAL, scene.dealer, tuple(scene.scores)), scene.cards)
    goes, counts = sum(step.event == SaidGo(ME) for step in entered.steps), 0
    for step in scene.steps:
        entered, counts = _after(entered, step.enter), counts + step.pegged
        game = _as_far_as_taught(entered, goes, counts, is_leading=bool(step.lay))
        deal, asks = game.deal, [each for each in _ASKS if getattr(step, each)]
        is_playing = bool(entered.starter) and not step.show
        cards = in_order(map(Card, step.show.split()) if step.show else deal.held[ME])
        starter = Card(scene.starter) if scene.starter else entered.starter
        yield Staged(
            written=step,
            entered=entered,
            say=step.say,
            praise=step.praise,
            ask=asks[0] if asks else "next",
            answers=tuple(_answers(step, cards, starter, deal.count)),
            dealer=scene.dealer if names_dealer else None,
            pegs=game.pegs,
            cards=cards,
            whose=step.whose,
            starter=starter,
            pile=deal.plays[deal.pile_from :] if is_playing else (),
            count=deal.count if is_playing else None,
            crib_holds=CRIB_HOLDS * bool(entered.thrown and not step.show),
        )
        if not step.praise:
            entered, goes = _after(entered, step.throw or step.cut or step.lay), goes + step.go


def _after(entered: EnteredDeal, text: str) -> EnteredDeal:
    for entry in read_entries(text):
        entered = entered.after(entry)
    return entered


def _as_far_as_taught(entered: EnteredDeal, goes: int, counts: int, *, is_leading: bool) -> Game:
    """The rules run on through a go and the show, where a lesson waits for the learner."""
    game = entered.game
    for step in entered.steps:
        goes, counts = goes - (step.event == SaidGo(ME)), counts - isinstance(step.event, Shown)
        if min(goes, counts) < 0:
            break
        if is_leading or not isinstance(step.event, CountRestarted):
            game = step.game
    return game


def _answers(
    step: Step, cards: tuple[Card, ...], starter: Card | None, count: int
) -> Iterator[Answer]:
    def reason(given: str) -> str:
        return step.wrong.get(given) or step.wrong["other"]

    for option in step.choose:
        yield Answer((option,), "" if option == step.right else reason(option))
    for card in cards if step.lay else ():
        if count + card.pips > MAX_COUNT:
            yield Answer((card,), f"That would take the count past {MAX_COUNT}.")
        else:
            yield Answer((card,), "" if card in step.lay.split() else reason(card))
    for pair in combinations(cards, USUAL.discards) if step.throw else ():
        sure = score_before_cut([card for card in cards if card not in pair]).total
        if set(pair) == set(step.throw.split()):
            yield Answer(pair, "")
        else:
            yield Answer(pair, f"The four that are left make {sure}. {reason(' '.join(pair))}")
    if step.pick and starter:
        hand, five = drill.Drill(cards, starter, crib=False), in_order((*cards, starter))
        for picked in (each for size in range(1, 6) for each in combinations(five, size)):
            # His nobs is found with its starter too, but only the jack is to be picked.
            found = drill.find(hand, step.pick, picked)
            is_whole = any(set(line.cards) == set(picked) for line in found.lines)
            yield Answer(picked, "" if is_whole else found.why_not or "Pick just the jack.")

"""Every claim in the lessons, held against the rules and the engine."""

import re
from collections import Counter
from functools import cache
from typing import get_args

import pytest

from cribbage.coach import board_position
from cribbage.coach.grades import SOUND
from cribbage.coach.grading import choice
from cribbage.coach.lessons.courses import courses
from cribbage.coach.lessons.staging import staged
from cribbage.coach.mistakes import Kind
from cribbage.engine.analysis import option_for, rank_options
from cribbage.engine.position import Position
from cribbage.engine.quincy import choose
from cribbage.rules.cards import DECK, Card, pips
from cribbage.rules.forced import forced_action
from cribbage.rules.game import apply, move_due, start
from cribbage.rules.scoring import score_before_cut, score_hand, score_play
from cribbage.rules.show import owner
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.view import view
from cribbage.table.bot import chosen_action

FIRST, SECOND = courses()
LESSONS = [*FIRST.lessons, *SECOND.lessons]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
SLOW = {"board_position": pytest.mark.full}


def options_at(step):
    return rank_options(Position.from_view(view(step.entered.game, 0)))


def texts_of(step):
    return [step.say, step.praise, *step.written.wrong.values()]


@cache
def mean_deal():
    """What the dealer and pone make, over first deals between masters."""
    totals = Counter()
    for seed in range(600):
        game = start(Shuffle(f"{seed}"), dealer=0)
        while len(game.deals) == 1:
            seat = next(seat for seat in game.seats if move_due(game, seat))
            action = forced_action(move_due(game, seat)) or chosen_action(
                view(game, seat), lambda position: choose(position, "master", 0)
            )
            game, _ = apply(game, seat, action)
        totals.update(dealer=game.scores[0], pone=game.scores[1], both=sum(game.scores))
    return {who: round(total / 600) for who, total in totals.items()}


def fact(step, name, *words):
    entered, scores = step.entered, [pegs.front for pegs in step.pegs]
    cards = [Card(word) for word in words if word[0].isupper() or word[0].isdigit()]

    def shown():
        return score_hand(step.cards, step.starter, crib="crib" in step.whose)

    def counted(crib):
        if len(cards) == 4:
            return score_before_cut(cards).total
        return score_hand(cards[:4], cards[4], crib=crib).total

    def last_card():
        (line,) = entered.after(step.cards[0]).game.deal.awards[-1].lines
        return line.kind == "last_card" and line.points

    return {
        "sum": lambda: pips(cards),
        "play": lambda: score_play(cards).total,
        "hand": lambda: counted(False),
        "crib": lambda: counted(True),
        "show": lambda: shown().total,
        "how_many": lambda: sum(line.kind == words[0] for line in shown().lines),
        "each": lambda: next(line.points for line in shown().lines if line.kind == words[0]),
        "kept": lambda: score_before_cut(step.cards).total,
        "held": lambda: score_hand(entered.game.deal.kept(0), step.starter).total,
        "pegged": lambda: entered.game.deal.awards[-1].points,
        "last_card": last_card,
        "need": lambda: 121 - scores[0],
        "their_need": lambda: 121 - scores[1],
        "leader": lambda: "You" if scores[0] > scores[1] else "Quincy",
        "first": lambda: ("You", "Quincy")[owner(entered.game.deal, 0)],
        "tens": lambda: sum(card.pips == 10 for card in DECK),
        "mean_crib": lambda: round(option_for(options_at(step), cards).crib),
        "best_hand": lambda: " ".join(max(options_at(step), key=lambda o: o.hand).cards),
        "mean_deal": lambda: mean_deal()[words[0]],
        "stance": lambda: (
            board_position.stance(entered.variant, entered.scores, entered.dealer).lean
        ),
    }[name]()


@pytest.mark.parametrize(
    "lesson", [pytest.param(each, id=each.id, marks=SLOW.get(each.id, ())) for each in LESSONS]
)
def test_its_facts_are_so(lesson):
    for step in staged(lesson):
        for claim, value in step.written.facts.items():
            assert fact(step, *claim.split()) == value, (step.say, claim)


@each_lesson
def test_each_figure_in_its_words_is_a_fact_or_is_on_the_table(lesson):
    for step in staged(lesson):
        facts = step.written.facts
        named = [Card(w) for claim in facts for w in claim.split() if len(w) == 2]
        cards = [*step.cards, *(each.card for each in step.pile), *named]
        seen = {15, 31, 121, step.count, *(card.pips for card in cards), *facts.values()}
        seen |= {pegs.front for pegs in step.pegs}
        for text in texts_of(step):
            assert {*map(int, re.findall(r"(\d+) (?:point|hole)", text))} <= {*facts.values()}, text
            assert {*map(int, re.findall(r"\d+", text))} <= seen, text
        if step.written.right:
            assert step.written.right in map(str, facts.values())


@each_lesson
def test_each_question_has_a_right_answer_and_a_reason_for_every_other(lesson):
    for step in staged(lesson):
        right = {answer.given for answer in step.answers if not answer.why_not}
        assert bool(right) == (step.ask not in ("next", "cut", "go")), step.say
        if step.ask == "throw" or (step.ask == "lay" and lesson in SECOND.lessons):
            options = options_at(step)
            assert right == {o.cards for o in options if choice(options[0], o).mark in SOUND}


def test_the_first_course_explains_each_word_before_it_uses_it():
    steps = [(lesson, step) for lesson in FIRST.lessons for step in staged(lesson)]
    for place, (_, step) in enumerate(steps):
        for word in step.written.teaches:
            uses = re.compile(rf"\b{word}(s|t|er|ged|ging|ting|ed|ing)?\b", re.IGNORECASE)
            assert uses.search(step.say)
            for lesson, earlier in steps[:place]:
                said = [lesson.title, *texts_of(earlier), *(a.why_not for a in earlier.answers)]
                assert not list(filter(uses.search, said)), word


def test_the_first_course_can_be_read_slowly_in_ten_minutes():
    steps = [step for lesson in FIRST.lessons for step in staged(lesson)]
    words = sum(len(f"{step.say} {step.praise}".split()) for step in steps)
    answers = sum(step.ask != "next" for step in steps)
    assert words / 150 + answers * 8 / 60 < 10


def test_each_kind_of_mistake_has_its_lesson():
    assert set(get_args(Kind)) <= {lesson.id for lesson in SECOND.lessons}

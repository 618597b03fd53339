"""Puzzles and the calculator."""

from datetime import date
from itertools import count

from cribbage.coach import calculator
from cribbage.engine.position import Position
from cribbage.protocol.base import message_from
from cribbage.protocol.practice import Calculation, Solution
from cribbage.protocol.review import Grade
from cribbage.rules.cards import Card


def daily_puzzle(day: date, number: int, kind: str = "discards") -> Position:
    from cribbage.coach import daily, daily_pegging

    if kind == "discards":
        tries = (daily.candidate(day, number, attempt) for attempt in count())
    else:
        tries = (daily_pegging.candidate(day, kind, number, attempt) for attempt in count())
    return next(filter(None, tries))


def solution(position: Position, cards: tuple[Card, ...]) -> Solution:
    from cribbage.coach.grading import grade
    from cribbage.engine.explain.advice import advise

    graded = grade(position, cards)
    why = graded.why or advise(position, hide_count=False).reason
    return Solution(grade=message_from(Grade, graded), why=why)


def calculation(question: calculator.Question) -> Calculation:
    answer, position = question.read()
    return message_from(Calculation, calculator.ranked(answer, position) if position else answer)

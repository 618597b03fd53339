"""Quincy's lessons. One is sent whole, with its right answers and the reasons for the wrong."""

from typing import Literal

from cribbage.protocol.base import BySide, Card, Message, Seat
from cribbage.protocol.view import Pegs, Played


class LessonTitle(Message):
    id: str
    title: str


class Course(Message):
    id: str
    title: str
    about: str
    lessons: tuple[LessonTitle, ...]


class Courses(Message):
    courses: tuple[Course, ...]


class LessonAnswer(Message):
    given: tuple[str, ...]
    """Cards in order, or an option."""
    why_not: str
    """Empty if it is right."""


class LessonStep(Message):
    say: str
    praise: str
    """For the right answer. Without it, the next step follows at once."""
    ask: Literal["next", "choose", "pick", "throw", "cut", "lay", "go"]
    answers: tuple[LessonAnswer, ...]
    """All that can be given. To `pick`, find every right one."""
    dealer: Seat | None
    """Null until the lessons have said what a dealer is."""
    pegs: BySide[Pegs]
    cards: tuple[Card, ...]
    whose: str
    """What `cards` are."""
    starter: Card | None
    pile: tuple[Played, ...]
    count: int | None
    """Null outside the play."""
    crib_holds: int


class Lesson(Message):
    id: str
    title: str
    steps: tuple[LessonStep, ...]
    following: LessonTitle | None
    """Null at the end of a course."""
    course: str

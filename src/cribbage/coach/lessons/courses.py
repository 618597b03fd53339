"""The lessons as they are written. docs/lessons.md describes the files."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Any

from cribbage.coach.drill import Combination

_FILES = ("first_game", "good_play")


@dataclass(frozen=True, slots=True)
class Step:
    say: str
    enter: str = ""
    """Quincy's cards and goes, which come before it."""
    show: str = ""
    whose: str = "Your hand"
    pegged: bool = False
    """The show's next count has been pegged."""
    choose: list[str] = field(default_factory=list)
    right: str = ""
    pick: Combination | None = None
    throw: str = ""
    cut: str = ""
    lay: str = ""
    go: bool = False
    praise: str = ""
    """For the right answer, with the cards left as they are. `lay` may then name several."""
    wrong: dict[str, str] = field(default_factory=dict)
    """Reasons, by answer. `other` is for the rest."""
    facts: dict[str, int | str] = field(default_factory=dict)
    teaches: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Scene:
    steps: list[Step]
    scores: list[int] = field(default_factory=lambda: [0, 0])
    dealer: int = 1
    cards: str = ""
    """Entered as on the analysis board."""
    starter: str = ""
    """For cards that are only shown."""


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    title: str
    scenes: list[Scene]
    names_dealer: bool = True


@dataclass(frozen=True, slots=True)
class Course:
    id: str
    title: str
    about: str
    lessons: list[Lesson]


@cache
def courses() -> tuple[Course, ...]:
    return tuple(map(_course, _FILES))


def _course(name: str) -> Course:
    data = tomllib.loads((resources.files(__package__) / f"{name}.toml").read_text("utf-8"))
    return Course(name, data["title"], data["about"], list(map(_lesson, data["lesson"])))


def _lesson(data: dict[str, Any]) -> Lesson:
    return Lesson(scenes=list(map(_scene, data.pop("scene"))), **data)


def _scene(data: dict[str, Any]) -> Scene:
    return Scene([Step(**step) for step in data.pop("step")], **data)

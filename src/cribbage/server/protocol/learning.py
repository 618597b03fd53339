"""Reviews, the coach, practice, the calculator and a guest's own data."""

from typing import Annotated, Literal

from pydantic import Field

from cribbage.coach.calculator import Throw
from cribbage.coach.dealt import Measure, Tally
from cribbage.coach.drill import Drill, Finding
from cribbage.coach.grades import Grade, Mark
from cribbage.coach.report import Review
from cribbage.engine.position import Position
from cribbage.rules.cards import Card
from cribbage.rules.scoring import Line
from cribbage.rules.seats import Seat
from cribbage.server.protocol.base import Incoming, Outgoing
from cribbage.store.grades import Skill
from cribbage.store.history import PastGames
from cribbage.store.imports import ImportedGames


class Remark(Outgoing):
    """The coach's word on a costly choice. `undo` takes it back, until the next choice."""

    type: Literal["remark"] = "remark"
    game: str
    number: int
    """The number of that choice's update."""
    chosen: tuple[Card, ...]
    better: tuple[Card, ...]
    why: str


class Reviewed(Outgoing):
    seat: Seat
    """Yours. In an imported game it is the one with your name, or else 0."""
    review: Review


class Comparison(Outgoing):
    measure: Measure
    mine: Tally
    theirs: Tally


class Fairness(Outgoing):
    quincy: tuple[Comparison, ...]
    online: tuple[Comparison, ...]
    ungraded: int
    """Games not yet counted in. Ask again until there are none."""


class Puzzle(Outgoing):
    position: Position
    count: int
    playable: tuple[Card, ...]


class OwnPuzzle(Puzzle):
    id: str
    game: str
    ended_at: float
    chosen: tuple[Card, ...]
    """What you did in the game."""


class Mistakes(Outgoing):
    next: OwnPuzzle | None
    due: int
    later: int
    """Those that will come back another time."""
    ungraded: int


class DailySet(Outgoing):
    day: str
    puzzles: tuple[Puzzle, ...]
    marks: tuple[Mark | None, ...]
    """Your first answer to each."""
    days_running: int


class Answer(Incoming):
    cards: Annotated[tuple[Card, ...], Field(min_length=1, max_length=2)]


class Solution(Outgoing):
    grade: Grade
    why: str
    """Why the best choice is best, whether or not you found it."""


class Calculation(Outgoing):
    cards: tuple[Card, ...]
    """As read. With too few of them, the rest is null."""
    lines: tuple[Line, ...] | None = None
    total: int | None = None
    throws: tuple[Throw, ...] | None = None


class Imported(Outgoing):
    games: int
    new: int
    """Those that you had not imported before."""
    first: str
    """The id of the file's first game."""


class Erased(Outgoing):
    in_play: tuple[str, ...]
    """The games that were kept, as they are not over."""


class MoveCode(Outgoing):
    code: str
    seconds: int


class Move(Incoming):
    code: Annotated[str, Field(max_length=100)]


class Learning(Outgoing):
    """Each of these that is sent whole over HTTP."""

    reviewed: Reviewed
    past_games: PastGames
    imported_games: ImportedGames
    skill: Skill
    fairness: Fairness
    mistakes: Mistakes
    daily_set: DailySet
    answer: Answer
    solution: Solution
    drill: Drill
    finding: Finding
    calculation: Calculation
    imported: Imported
    erased: Erased
    move_code: MoveCode
    move: Move

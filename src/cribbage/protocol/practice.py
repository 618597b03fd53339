"""Puzzles, the counting drill and the calculator."""

from cribbage.protocol.base import Card, Message
from cribbage.protocol.review import Grade, Mark
from cribbage.protocol.view import Line


class LaidCard(Message):
    mine: bool
    card: Card


class Position(Message):
    dealer: bool
    scores: tuple[int, int]
    """Mine, then my opponent's."""
    hand: tuple[Card, ...]
    """My cards not yet laid."""
    discards: tuple[Card, ...] = ()
    starter: Card | None = None
    """None until the discard has been made."""
    plays: tuple[LaidCard, ...] = ()
    """The whole deal so far. Goes follow from it."""
    pile: tuple[Card, ...] = ()
    """The cards of the current count."""


class Puzzle(Message):
    position: Position
    count: int
    playable: tuple[Card, ...]


class OwnPuzzle(Puzzle):
    id: str
    game: str
    ended_at: float
    chosen: tuple[Card, ...]
    """What you did in the game."""


class Mistakes(Message):
    next: OwnPuzzle | None
    due: int
    later: int
    """Those that will come back another time."""
    ungraded: int


class DailySet(Message):
    day: str
    puzzles: tuple[Puzzle, ...]
    marks: tuple[Mark | None, ...]
    """Your first answer to each."""
    days_running: int


class Solution(Message):
    grade: Grade
    why: str
    """Why the best choice is best, whether or not you found it."""


class Drill(Message):
    hand: tuple[Card, ...]
    starter: Card
    crib: bool


class Finding(Message):
    lines: tuple[Line, ...]
    """Three or four of a rank are taken as all their pairs at once."""
    why_not: str
    """Empty unless `lines` is."""


class Throw(Message):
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


class Calculation(Message):
    cards: tuple[Card, ...]
    """As read, with the starter last. With too few of them, the next three are null."""
    lines: tuple[Line, ...] | None = None
    total: int | None = None
    throws: tuple[Throw, ...] | None = None
    notes: tuple[str, ...] = ()
    """Sentences on how the cards were understood, to show with the answer."""
    before_cut: int | None = None
    """What a hand with no starter is sure of."""
    lines_before_cut: tuple[Line, ...] | None = None
    mean: float | None = None
    """What it counts on average, over every starter."""
    starter: Card | None = None
    crib: bool = False
    """It was counted as a crib, because of the mode or because the text says so."""
    estimated: bool = False
    """The `throws` are estimates, all but their `hand` and `spread`."""

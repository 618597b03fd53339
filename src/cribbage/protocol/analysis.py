"""The analysis board, and playing on from it. Seat 0 is whoever entered the cards."""

from typing import Literal

from cribbage.protocol.base import BySide, Card, Message, Seat, Side
from cribbage.protocol.game import HintGiven, Snapshot, Update
from cribbage.protocol.practice import Throw
from cribbage.protocol.review import Mark
from cribbage.protocol.view import Line, Played, ScoreSheet


class Scoring(Message):
    what: Literal["starter", "play", "go", "point", "hand", "crib"]
    """A `point` is the one for a go."""
    seat: Seat
    cards: tuple[Card, ...]
    count: int
    lines: tuple[Line, ...]


class CardAdvice(Message):
    card: Card
    win: float
    points: float
    """Your mean pegs less theirs, from this card to the end of the play."""
    mark: Mark
    why: str
    replies: tuple[str, ...]
    """A sentence for each likely one."""


class Holding(Message):
    seat: Seat
    ranks: tuple[float, ...]
    """From ace to king, the chance that they hold one."""


class Advice(Message):
    chosen: tuple[Card, ...]
    """Empty for a choice that is due. Otherwise it is about the one just made."""
    estimated: bool
    throws: tuple[Throw, ...]
    plays: tuple[CardAdvice, ...]
    holdings: tuple[Holding, ...]


class Analysis(Message):
    taken: int
    """How many of the entries."""
    refusal: str
    """Why the next one is impossible."""
    wanted: Literal["hand", "throw", "starter", "play", "their_hand", "crib", "nothing"]
    turn: Seat
    can_skip: bool
    can_say_go: bool
    can_keep: bool
    deal: int
    dealer: Seat
    scores: BySide[int]
    winner: Side | None
    hand: tuple[Card, ...]
    thrown: tuple[Card, ...]
    shown: tuple[Card, ...]
    """Those entered so far of `their_hand` or the `crib`."""
    starter: Card | None
    pile: tuple[Played, ...]
    count: int
    sheet: tuple[Scoring, ...]
    """Of this deal, or until its starter is cut, of the last."""
    advice: Advice | None = None
    withheld: str = ""
    """Why there is no advice, if there would be."""


class PeggedCard(Message):
    card: Card
    count: int
    points: int
    lines: tuple[Line, ...]


class Pegging(Message):
    cards: tuple[PeggedCard, ...]


class PlayedOn(Message):
    moves: str
    """To send with the next request."""
    updates: tuple[Update, ...]
    hint: HintGiven | None
    snapshot: Snapshot
    sheet: ScoreSheet


class Stance(Message):
    lean: Literal["on", "off", "even"]
    win: float
    words: str


class Chances(Message):
    thousandths: tuple[tuple[int, ...], ...]
    """By your score, and then theirs."""

"""A game as one seat sees it."""

from typing import Literal, TypeAlias

from cribbage.protocol.base import BySeat, BySide, Card, Message, Seat, Side, message_from
from cribbage.protocol.terms import Match
from cribbage.rules import view
from cribbage.rules.state import Game

Skunk: TypeAlias = Literal["none", "skunk", "double"]


class Line(Message):
    """One combination and what it scores."""

    kind: Literal[
        "fifteen",
        "pair",
        "run",
        "flush",
        "nobs",
        "pair_royal",
        "double_pair_royal",
        "thirty_one",
        "go",
        "last_card",
        "heels",
        "muggins",
        "for_last",
    ]
    cards: tuple[Card, ...]
    points: int


class Award(Message):
    """Points made by one seat at one time."""

    seat: Seat
    part: Literal["for_last", "heels", "play", "hand", "crib", "muggins"]
    lines: tuple[Line, ...]
    points: int


class Pegs(Message):
    back: int = 0
    front: int = 0


class Played(Message):
    seat: Seat
    card: Card


class Result(Message):
    winner: Side | None
    skunk: Skunk
    """That of the lowest score."""
    skunks: BySide[Skunk]
    ending: Literal["pegged_out", "left", "absent", "stalled", "abandoned"]


class Verdict(Message):
    lines: tuple[Line, ...]
    total: int
    claim: int | None
    """None when the table counted."""
    pegged: int
    muggins: int
    muggins_to: Seat | None
    """What was pegged for a wrong claim, and by whom."""


class ShowView(Message):
    index: int
    """0 is pone's hand, and the crib is last."""
    seat: Seat
    part: Literal["hand", "crib"]
    cards: tuple[Card, ...]
    verdict: Verdict | None
    """None until its owner has claimed it."""


class DealView(Message):
    number: int
    dealer: Seat
    hand: tuple[Card, ...]
    """Own cards not yet laid, by rank."""
    playable: tuple[Card, ...]
    """Those that fit under 31, whoever's turn it is."""
    discards: tuple[Card, ...]
    holds: BySeat[int]
    crib_holds: int
    starter: Card | None
    plays: tuple[Played, ...]
    """Every card laid in this deal."""
    pile: tuple[Played, ...]
    """The cards of the current count."""
    count: int
    said_go: tuple[Seat, ...]
    show: ShowView | None
    awards: int
    """How many of this deal's awards are on the score sheet so far."""


class View(Message):
    seat: Seat
    side: Side
    phase: Literal["cut", "discard", "starter", "play", "show", "over"]
    move: Literal["cut", "discard", "play", "go", "claim", "next"] | None
    """What this seat is to do now."""
    waiting_for: tuple[Seat, ...]
    """The other seats that have something to do."""
    computers: BySeat[str | None]
    """The name of the computer player in each chair."""
    scores: BySide[int]
    pegs: BySide[Pegs]
    cut: BySeat[Card | None] | None
    """The latest cut for deal, until the cards are dealt."""
    deal: DealView | None
    can_undo: bool
    can_hint: bool
    leaving_loses: bool
    """Not before the game has begun, nor after someone else has left and before your next move."""
    result: Result | None
    match: Match | None
    """It takes in this game once the phase is `over`."""


class SheetDeal(Message):
    """One deal on the score sheet."""

    number: int
    dealer: Seat
    starter: Card | None
    awards: tuple[Award, ...]
    shown: tuple[ShowView, ...]
    """The hands and crib behind its `hand` and `crib` awards."""


class ScoreSheet(Message):
    deals: tuple[SheetDeal, ...]


def score_sheet(game: Game, seat: Seat | None) -> ScoreSheet:
    deals = view.score_sheet(game, seat)
    return ScoreSheet(deals=tuple(message_from(SheetDeal, deal) for deal in deals))

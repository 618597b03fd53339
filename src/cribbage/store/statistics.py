"""A guest's statistics, summed from the summaries of their stored games."""

from dataclasses import dataclass

from cribbage.rules.cards import Card


@dataclass(frozen=True, slots=True)
class BestHand:
    points: int
    cards: tuple[Card, ...]
    starter: Card


@dataclass(frozen=True, slots=True)
class Means:
    """Mean points a deal, over the deals where that part was completed; None if there were none.

    The dealer's play includes his heels.
    """

    dealer_play: float | None
    dealer_hand: float | None
    crib: float | None
    pone_play: float | None
    pone_hand: float | None


@dataclass(frozen=True, slots=True)
class Outcome:
    won: bool
    mine: int
    theirs: int
    aided: bool


@dataclass(frozen=True, slots=True)
class Figures:
    """`played` counts games with a winner; `aided` are those of them with an undo or a hint."""

    played: int
    won: int
    aided: int
    aided_won: int
    abandoned: int
    streak: int
    """Wins in a row up to now, or losses as a negative number."""
    best_streak: int
    skunks_given: int
    skunks_taken: int
    """Both include the double skunks."""
    doubles_given: int
    doubles_taken: int
    best_hand: BestHand | None
    muggins_lost: int
    means: Means
    recent: tuple[Outcome, ...]
    """The last 20 games, oldest first."""


@dataclass(frozen=True, slots=True)
class Statistics:
    quincy: Figures
    """All four levels together."""
    easy: Figures
    medium: Figures
    hard: Figures
    master: Figures
    online: Figures

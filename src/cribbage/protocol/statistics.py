"""What a guest's games add up to: results, skill, and the cards against chance."""

from typing import Literal

from cribbage.protocol.base import Card, Message
from cribbage.protocol.terms import GameName


class BestHand(Message):
    points: int
    cards: tuple[Card, ...]
    starter: Card


class Means(Message):
    """Mean points a deal, over the deals where that part was completed; None if there were none.

    The dealer's play includes his heels.
    """

    dealer_play: float | None
    dealer_hand: float | None
    crib: float | None
    pone_play: float | None
    pone_hand: float | None


class Outcome(Message):
    won: bool
    forfeit: bool
    """The loser left or ran out of time, so the winner may have fewer points."""
    mine: int
    theirs: int
    """With three, the better of the other two."""
    aided: bool


class Figures(Message):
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


class GamePlayed(Message):
    game: GameName
    target: int


class Statistics(Message):
    """Of one game to one target."""

    quincy: Figures
    """All four levels together."""
    easy: Figures
    medium: Figures
    hard: Figures
    master: Figures
    online: Figures
    variants: tuple[GamePlayed, ...]
    """Every game that you have figures for."""


class Choices(Message):
    """Unforced choices that were neither hinted nor redone."""

    made: int = 0
    sound: int = 0
    """The best, or a near-tie with it."""
    weight: float = 0.0
    """The chance to win that they gave up in all, each as it would be in an even game."""


class Stretch(Message):
    """Some games in a row."""

    games: int
    ended_at: float
    discards: Choices
    plays: Choices


class CommonestMistake(Message):
    lesson: str
    words: str
    times: int
    among: int
    """The costly choices that are waiting for you in Practice."""


class Skill(Message):
    stretches: tuple[Stretch, ...]
    """Every graded game, oldest first, in up to 20 equal stretches."""
    lately: Stretch | None
    """The last ten games."""
    ungraded: int
    """Games still to be graded. Ask again until there are none."""
    commonest: CommonestMistake | None = None
    outdated: int = 0
    """Games here that an earlier engine graded. Each ask has some of them graded again."""


class Tally(Message):
    """Totals over `draws` tries. A fair deck keeps `seen` from `low` to `high` 99 times in 100."""

    draws: int
    seen: int
    expected: float
    low: int
    high: int


class Comparison(Message):
    measure: Literal["best_hand", "starter", "fives", "jacks", "first_deal"]
    mine: Tally
    theirs: Tally


class Fairness(Message):
    quincy: tuple[Comparison, ...]
    online: tuple[Comparison, ...]
    ungraded: int
    """Games not yet counted in. Ask again until there are none."""
    other_games: int
    """Those that are never counted in, as they are not six-card to 121."""

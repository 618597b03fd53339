"""What players agree to before they sit down, and the games that follow from it."""

from dataclasses import dataclass, replace

from cribbage.competition import match as matches
from cribbage.competition.match import Match, MatchLength
from cribbage.rules.errors import CribbageError
from cribbage.rules.seats import BySeat
from cribbage.rules.state import Game, HouseRules
from cribbage.rules.variants import USUAL, Variant


@dataclass(frozen=True, slots=True)
class Setup:
    """All that a game starts from, apart from its seed and its people."""

    rules: HouseRules
    match: Match | None = None
    rated: bool = False

    @property
    def is_usual(self) -> bool:
        """One game of six-card to 121: solo, or between two people who do not count their own."""
        rules = self.rules
        is_plain = rules.solo or not (any(rules.own_count) or any(rules.computers))
        return rules.variant == USUAL and not self.match and is_plain

    @property
    def terms(self) -> "Terms":
        """Those that people agreed to."""
        rules, match = self.rules, self.match
        length = MatchLength(match.kind, match.length) if match else None
        return Terms(rules.variant, length, any(rules.own_count), rules.muggins, self.rated)

    def next_in_match(self, game: Game) -> "Setup | None":
        """None unless this game is over and its match is not."""
        match = self.match.after(game.result) if self.match and game.result else None
        if match is None or match.is_over:
            return None
        rules = replace(
            self.rules, computers=game.computers, first_dealer=matches.next_dealer(game)
        )
        return Setup(rules, replace(match, number=match.number + 1))

    def again(self, game: Game) -> "Setup":
        """The match's next game, or else the same from the start."""
        rules = replace(self.rules, computers=game.computers, first_dealer=None)
        fresh = self.match and matches.begin(self.match, rules.variant.sides)
        return self.next_in_match(game) or Setup(rules, fresh, self.rated)


@dataclass(frozen=True, slots=True)
class Terms:
    variant: Variant = USUAL
    match: MatchLength | None = None
    own_count: bool = False
    """The people claim their own hands and cribs."""
    muggins: bool = False
    rated: bool = False

    def __post_init__(self) -> None:
        if self.muggins and not self.own_count:
            raise CribbageError("muggins is played only with own counting")
        if self.rated and (self.variant != USUAL or self.match or self.own_count):
            raise CribbageError("only a single game of the usual kind can be rated")

    def against_the_computer(self, *, skunks: bool) -> Setup:
        # In a race, skunks are part of the score.
        skunks = skunks or (self.match is not None and self.match.kind == "points")
        return self._first(HouseRules((self.own_count,), self.muggins, skunks, True, self.variant))

    def require_fit_for_people(self) -> None:
        if self.own_count and self.variant.seats > 2:
            raise CribbageError("online, own counting is only for a table of two")

    def between_people(self, computers: BySeat[str | None] = ()) -> Setup:
        own_count = (self.own_count,) * self.variant.seats
        return self._first(
            HouseRules(own_count, self.muggins, True, False, self.variant, computers)
        )

    def _first(self, rules: HouseRules) -> Setup:
        match = matches.begin(self.match, self.variant.sides) if self.match else None
        return Setup(rules, match, self.rated)


USUAL_TERMS = Terms()

"""Which game is played, and over how many games."""

from typing import Literal, TypeAlias

from cribbage.competition import match, terms
from cribbage.protocol.base import BySide, Message, Side, message_from
from cribbage.rules.variants import variant_named

GameName: TypeAlias = Literal["six-card", "five-card", "three-hand", "partners"]


class Variant(Message):
    """The numbers that make this kind of cribbage."""

    game: GameName
    target: int
    seats: int
    sides: int
    """Seat n plays for side n modulo this."""
    dealt: int
    discards: int
    kept: int
    from_pack: int
    """The cards dealt straight to the crib."""
    for_last: int
    """What the first pone pegs before the first deal."""
    one_count: bool
    """The play ends with its first 31 or go."""
    skunk_line: int
    double_skunk_line: int | None
    """A loser who has not reached a line is skunked, or double skunked."""


class MatchLength(Message):
    kind: Literal["best_of", "points"]
    length: int
    """The games that it is the best of, or the points that it is a race to."""


class Match(MatchLength):
    """A match as it stands."""

    number: int
    """Of this game."""
    tally: BySide[int]
    needed: int
    winner: Side | None
    is_over: bool
    """Won, or ended by a forfeit."""
    gained: int
    """What this game has added to the tally."""


class GameChoice(Message):
    game: GameName = "six-card"
    target: int = 0
    """In what you send, 0 is the game's usual target."""
    match: MatchLength | None = None

    def __post_init__(self) -> None:
        self.target = self.agreed().variant.target

    def agreed(
        self, own_count: bool = False, muggins: bool = False, rated: bool = False
    ) -> terms.Terms:
        """Raises CribbageError if there is no such game or match."""
        length = match.MatchLength(self.match.kind, self.match.length) if self.match else None
        return terms.Terms(
            variant_named(self.game, self.target or None), length, own_count, muggins, rated
        )


class Terms(GameChoice):
    """What a challenge or an invitation is to."""

    own_count: bool = False
    muggins: bool = False
    rated: bool = False
    """Only for a single game of six-card to 121 that the table counts."""


def terms_from(agreed: terms.Terms) -> Terms:
    length = message_from(MatchLength, agreed.match) if agreed.match else None
    return Terms(
        game=agreed.variant.game,
        target=agreed.variant.target,
        match=length,
        own_count=agreed.own_count,
        muggins=agreed.muggins,
        rated=agreed.rated,
    )


def terms_for_the_rules(sent: Terms | None) -> terms.Terms:
    return sent.agreed(sent.own_count, sent.muggins, sent.rated) if sent else terms.USUAL_TERMS

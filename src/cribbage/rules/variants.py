"""The games of cribbage. They differ only by these numbers, which the rest of the rules read."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cribbage.rules.cards import DEALT_EACH, DISCARDS_EACH
from cribbage.rules.errors import CribbageError
from cribbage.rules.seats import Seat, Side

GameName: TypeAlias = Literal["six-card", "five-card", "three-hand", "partners"]
Skunk: TypeAlias = Literal["none", "skunk", "double"]

GAME_HOLE = 121
ONCE_AROUND = 61
CRIB_HOLDS = 4
_STREET = 30


@dataclass(frozen=True, slots=True)
class Variant:
    game: GameName
    target: int
    seats: int
    sides: int
    dealt: int
    discards: int
    for_last: int = 0
    """What the first pone pegs before the first deal."""
    one_count: bool = False
    """The play ends with its first 31 or go."""

    def __str__(self) -> str:
        return f"{self.game} to {self.target}"

    @property
    def kept(self) -> int:
        return self.dealt - self.discards

    @property
    def from_pack(self) -> int:
        """The cards dealt straight to the crib."""
        return CRIB_HOLDS - self.seats * self.discards

    @property
    def skunk_line(self) -> int:
        return self.target - _STREET

    @property
    def double_skunk_line(self) -> int | None:
        return self.target - 2 * _STREET if self.target == GAME_HOLE else None

    def side_of(self, seat: Seat) -> Side:
        return seat % self.sides

    def skunk_for(self, losing_score: int) -> Skunk:
        if losing_score < (self.double_skunk_line or 0):
            return "double"
        return "skunk" if losing_score < self.skunk_line else "none"


USUAL = Variant("six-card", GAME_HOLE, seats=2, sides=2, dealt=DEALT_EACH, discards=DISCARDS_EACH)
FIVE_CARD = Variant(
    "five-card", ONCE_AROUND, seats=2, sides=2, dealt=5, discards=2, for_last=3, one_count=True
)
THREE_HAND = Variant("three-hand", GAME_HOLE, seats=3, sides=3, dealt=5, discards=1)
PARTNERS = Variant("partners", GAME_HOLE, seats=4, sides=2, dealt=5, discards=1)

VARIANTS = tuple(
    replace(full, target=target)
    for full in (USUAL, FIVE_CARD, THREE_HAND, PARTNERS)
    for target in (GAME_HOLE, ONCE_AROUND)
    if target <= full.target
)
"""Each game to its usual target, and then to the shorter one if it has one."""
GAME_NAMES = tuple(dict.fromkeys(variant.game for variant in VARIANTS))


def variant_named(game: str, target: int | None = None) -> Variant:
    """Without a target, the game's usual one. Raises CribbageError, saying what there is."""
    named = [variant for variant in VARIANTS if variant.game == game]
    if not named:
        raise CribbageError(f"there is no game {game[:20]!r}: choose {', '.join(GAME_NAMES)}")
    for variant in named:
        if target in (None, variant.target):
            return variant
    targets = " or ".join(str(variant.target) for variant in named)
    raise CribbageError(f"{game} is played to {targets}, not {str(target)[:20]}")

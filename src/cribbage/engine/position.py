"""All that one seat knows when it has a choice to make. The engine is given nothing else."""

from dataclasses import dataclass
from typing import TypeAlias

from cribbage.competition.match import WINS_ALONE, Stakes
from cribbage.rules.cards import Card
from cribbage.rules.errors import BadCards, CribbageError, IllegalAction
from cribbage.rules.scoring import playable
from cribbage.rules.variants import USUAL, Variant
from cribbage.rules.view import View

Chair: TypeAlias = int
"""A seat, counted round to the left from mine."""

ME: Chair = 0
LEFT: Chair = 1
"""With two, my opponent."""

CHAIR_WORDS = {
    2: ("me", "opponent"),
    3: ("me", "left", "right"),
    4: ("me", "left", "partner", "right"),
}
"""[seats][chair]"""


def chair_named(word: str, variant: Variant) -> Chair:
    words = CHAIR_WORDS[variant.seats]
    if word not in words:
        raise CribbageError(f"{variant.game} has no {word[:20]!r}: choose {', '.join(words)}")
    return words.index(word)


def is_estimate(variant: Variant) -> bool:
    """Whether master's figures come from a sample of the hidden hands, and not from all of them."""
    return variant.seats > 2


@dataclass(frozen=True, slots=True)
class Laid:
    by: Chair
    card: Card

    @property
    def mine(self) -> bool:
        return self.by == ME


@dataclass(frozen=True, slots=True)
class Position:
    dealt_by: Chair
    scores: tuple[int, ...]
    """By side: mine, and then round to the left."""
    hand: tuple[Card, ...]
    """My cards not yet laid."""
    discards: tuple[Card, ...] = ()
    starter: Card | None = None
    """None until the discard has been made."""
    plays: tuple[Laid, ...] = ()
    """The whole deal so far. Goes follow from it."""
    pile: tuple[Card, ...] = ()
    """The cards of the current count."""
    variant: Variant = USUAL
    stakes: Stakes = WINS_ALONE

    def __post_init__(self) -> None:
        # The kernels index their tables by these, unchecked.
        variant = self.variant
        if len(self.scores) != variant.sides:
            raise CribbageError(
                f"{variant.game} has {variant.sides} scores, not {len(self.scores)}"
            )
        for score in self.scores:
            if not 0 <= score < variant.target:
                most = variant.target - 1
                raise CribbageError(f"a score is from 0 to {most}, not {str(score)[:20]}")
        if self.discarding and len(self.hand) != variant.dealt:
            read = f" ({' '.join(self.hand)})" if self.hand else ""
            raise BadCards(f"need {variant.dealt} cards, but read {len(self.hand)}{read}")

    @classmethod
    def from_view(cls, view: View, stakes: Stakes = WINS_ALONE) -> "Position":
        deal, seats = view.deal, view.variant.seats
        if deal is None or view.move not in ("discard", "play"):
            raise IllegalAction("there is no card to choose just now")
        return cls(
            dealt_by=(deal.dealer - view.seat) % seats,
            scores=view.scores[view.side :] + view.scores[: view.side],
            hand=deal.hand,
            discards=deal.discards,
            starter=deal.starter,
            plays=tuple(Laid((play.seat - view.seat) % seats, play.card) for play in deal.plays),
            pile=tuple(play.card for play in deal.pile),
            variant=view.variant,
            stakes=stakes,
        )

    @property
    def dealer(self) -> bool:
        return self.dealt_by == ME

    @property
    def our_crib(self) -> bool:
        """Mine or my partner's."""
        return self.is_ours(self.dealt_by)

    def is_ours(self, chair: Chair) -> bool:
        return self.variant.side_of(chair) == 0

    def laid_by(self, chair: Chair) -> tuple[Card, ...]:
        return tuple(laid.card for laid in self.plays if laid.by == chair)

    def holds(self, chair: Chair) -> int:
        """How many cards this chair has yet to lay."""
        return self.variant.kept - len(self.laid_by(chair))

    @property
    def to_lay(self) -> int:
        """How many cards are still in all the hands."""
        return self.variant.seats * self.variant.kept - len(self.plays)

    @property
    def needs(self) -> tuple[int, ...]:
        """By side: the points still to go."""
        return tuple(self.variant.target - score for score in self.scores)

    def share_of(self, chair: Chair) -> float:
        """What a point for this chair is ordinarily worth to me, beside one of my own."""
        return 1 if self.is_ours(chair) else -1 / (self.variant.sides - 1)

    @property
    def discarding(self) -> bool:
        return self.starter is None

    @property
    def playable(self) -> tuple[Card, ...]:
        return playable(self.hand, self.pile)

    @property
    def kept(self) -> tuple[Card, ...]:
        """The cards that I will show."""
        return self.hand + self.laid_by(ME)

    @property
    def their_cards(self) -> tuple[Card, ...]:
        """What the others have laid."""
        return tuple(laid.card for laid in self.plays if laid.by != ME)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card that cannot be hidden in another's hand or discard."""
        starter = (self.starter,) if self.starter else ()
        return (*self.kept, *self.discards, *starter, *self.their_cards)

"""All that one seat knows when it has a choice to make. The engine is given nothing else."""

from dataclasses import dataclass

from cribbage.rules.cards import DEALT_EACH, Card
from cribbage.rules.errors import BadCards, CribbageError, IllegalAction
from cribbage.rules.scoring import playable
from cribbage.rules.seats import other
from cribbage.rules.state import GAME_HOLE
from cribbage.rules.view import View


@dataclass(frozen=True, slots=True)
class Laid:
    mine: bool
    card: Card


@dataclass(frozen=True, slots=True)
class Position:
    dealer: bool
    scores: tuple[int, int]
    """Mine, then my opponent's."""
    hand: tuple[Card, ...]
    """My cards not yet laid."""
    discards: tuple[Card, ...] = ()
    starter: Card | None = None
    """None until the discard has been made."""
    plays: tuple[Laid, ...] = ()
    """The whole deal so far. Goes follow from it."""
    pile: tuple[Card, ...] = ()
    """The cards of the current count."""

    def __post_init__(self) -> None:
        # The kernels index their tables by these, unchecked.
        for score in self.scores:
            if not 0 <= score < GAME_HOLE:
                raise CribbageError(f"a score is from 0 to {GAME_HOLE - 1}, not {str(score)[:20]}")
        if self.discarding and len(self.hand) != DEALT_EACH:
            read = f" ({' '.join(self.hand)})" if self.hand else ""
            raise BadCards(f"need {DEALT_EACH} cards, but read {len(self.hand)}{read}")

    @classmethod
    def from_view(cls, view: View) -> "Position":
        deal = view.deal
        if deal is None or view.move not in ("discard", "play"):
            raise IllegalAction("there is no card to choose just now")
        return cls(
            dealer=deal.dealer == view.seat,
            scores=(view.scores[view.seat], view.scores[other(view.seat)]),
            hand=deal.hand,
            discards=deal.discards,
            starter=deal.starter,
            plays=tuple(Laid(play.seat == view.seat, play.card) for play in deal.plays),
            pile=tuple(play.card for play in deal.pile),
        )

    @property
    def discarding(self) -> bool:
        return self.starter is None

    @property
    def playable(self) -> tuple[Card, ...]:
        return playable(self.hand, self.pile)

    @property
    def kept(self) -> tuple[Card, ...]:
        """The four cards that I will show."""
        return self.hand + tuple(laid.card for laid in self.plays if laid.mine)

    @property
    def their_cards(self) -> tuple[Card, ...]:
        """What my opponent has laid."""
        return tuple(laid.card for laid in self.plays if not laid.mine)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card that cannot be hidden in my opponent's hand or discard."""
        starter = (self.starter,) if self.starter else ()
        return (*self.kept, *self.discards, *starter, *self.their_cards)

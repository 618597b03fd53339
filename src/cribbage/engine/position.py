"""All that one seat knows when it has a choice to make. The engine is given nothing else."""

from dataclasses import dataclass

from cribbage.rules.cards import Card
from cribbage.rules.errors import IllegalAction
from cribbage.rules.scoring import playable
from cribbage.rules.seats import other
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

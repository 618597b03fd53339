"""Master's numbers for any position: what hints, reviews and the calculator are built on.

Every chance is that of the seat whose position it is. They fit together: `deal_chance` is the
mean over all hands of the best discard's `win`, which is the mean of the best first card's.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from cribbage.engine.master import beliefs, discards, pegging
from cribbage.engine.master.board import before_deal
from cribbage.engine.master.discards import DiscardOption
from cribbage.engine.master.pegging import PlayOption
from cribbage.engine.position import ME, Chair, Position, is_estimate
from cribbage.engine.sampling import beliefs as sampled_beliefs
from cribbage.engine.sampling import discards as sampled_discards
from cribbage.engine.sampling import endings as sampled_endings
from cribbage.engine.sampling import pegging as sampled_pegging
from cribbage.engine.sampling import tables as sampled_tables
from cribbage.engine.tables import Tables, shipped
from cribbage.engine.warmup import warm_up
from cribbage.rules.cards import Card
from cribbage.rules.variants import USUAL, Variant

__all__ = [
    "DiscardOption",
    "Option",
    "PlayOption",
    "count_throws",
    "deal_chance",
    "holding",
    "option_for",
    "play_odds",
    "rank_discards",
    "rank_options",
    "rank_plays",
    "ready_tables",
]

Option: TypeAlias = DiscardOption | PlayOption
"""Both have `cards` (those thrown or laid), `win` and `points`."""

_O = TypeVar("_O", bound=Option)


def ready_tables(variant: Variant = USUAL) -> Tables:
    """Those of a game for two. Waits for the kernels if they are still being compiled."""
    warm_up()
    return shipped(variant)


def _for_sampling(variant: Variant) -> sampled_tables.Tables:
    warm_up(variant)
    return sampled_tables.shipped(variant.game)


def count_throws(position: Position) -> Sequence[DiscardOption]:
    """Every throw, in any order, for a caller that wants only their points: it can be quicker."""
    if is_estimate(position.variant):
        return sampled_discards.count_throws(_for_sampling(position.variant), position)
    return rank_discards(position)


def rank_discards(position: Position) -> tuple[DiscardOption, ...]:
    """Every throw, best first. A hand of ranks alone is counted without flush or nobs."""
    if is_estimate(position.variant):
        return sampled_discards.rank_discards(_for_sampling(position.variant), position)
    return discards.rank_discards(ready_tables(position.variant), position)


def rank_plays(position: Position) -> tuple[PlayOption, ...]:
    """Every card that can be laid, best first. Cards of one rank have the same numbers."""
    if is_estimate(position.variant):
        return sampled_pegging.rank_plays(_for_sampling(position.variant), position)
    return pegging.rank_plays(ready_tables(position.variant), position)


def play_odds(position: Position) -> dict[int, float]:
    """`PlayOption.odds` by rank, in a game for two. It takes half as long as `rank_plays`."""
    return pegging.play_odds(ready_tables(position.variant), position)


def holding(position: Position, chair: Chair) -> Callable[[list[int]], float]:
    """Gives the chance that this chair holds any of some ranks, of which an ace is 0."""
    if is_estimate(position.variant):
        return sampled_beliefs.believe(_for_sampling(position.variant), position, chair).holds
    return beliefs.believe(ready_tables(position.variant), position).holds


def rank_options(position: Position) -> tuple[Option, ...]:
    return rank_discards(position) if position.discarding else rank_plays(position)


def option_for(options: Sequence[_O], cards: Iterable[Card]) -> _O:
    """The option that throws or lays these cards, in either order."""
    wanted = sorted(cards)
    return next(option for option in options if sorted(option.cards) == wanted)


def deal_chance(scores: tuple[int, ...], dealt_by: Chair, variant: Variant = USUAL) -> float:
    """My side's chance to win before the cards are dealt. Both are as in a `Position`."""
    if max(scores) >= variant.target:
        return float(scores[0] == max(scores))
    if is_estimate(variant):
        return sampled_endings.before_deal(_for_sampling(variant), variant, scores, dealt_by)
    return before_deal(ready_tables(variant), variant, scores, dealer=dealt_by == ME)

"""Quincy's choice, at any level."""

from random import Random

from cribbage.engine import lower_levels
from cribbage.engine.analysis import play_odds, rank_options
from cribbage.engine.levels import Level
from cribbage.engine.position import Position, is_estimate
from cribbage.rules.cards import Card, in_order


def choose(position: Position, level: Level, seed: int) -> tuple[Card, ...]:
    """The cards for the crib, or one to lay. The same arguments always give the same answer.

    Safe to call from any thread. It waits if the kernels are still being compiled.
    """
    if not position.discarding and len({card.rank for card in position.playable}) == 1:
        return in_order(position.playable)[:1]
    if level == Level.master:
        return _masters_choice(position, seed)
    decide = lower_levels.discard if position.discarding else lower_levels.play
    return decide(position, lower_levels.SKILLS[level], seeded_random(position, seed))


def _masters_choice(position: Position, seed: int) -> tuple[Card, ...]:
    """The best, but in the play for two he mixes his cards."""
    if position.discarding or is_estimate(position.variant):
        return rank_options(position)[0].cards
    odds = play_odds(position)
    # In order of rank, so that rounding in the figures cannot change what a draw means.
    ranks = sorted(odds)
    (rank,) = seeded_random(position, seed).choices(ranks, [odds[rank] for rank in ranks])
    return next((card,) for card in in_order(position.playable) if card.rank == rank)


def seeded_random(position: Position, seed: int) -> Random:
    """Chance that is fixed by the seed and the position, whatever the order of the hand."""
    laid = [laid.card for laid in position.plays]
    return Random(f"{seed} {position.scores} {' '.join((*in_order(position.hand), *laid))}")

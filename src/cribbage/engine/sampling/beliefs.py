"""Deals that fit what I have seen, each as often as it is likely."""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.compiler.jit import Ints
from cribbage.engine.goes import goes
from cribbage.engine.kernels.hands import KEEPS, KEPT
from cribbage.engine.kernels.sampled_deals import (
    DEALT,
    IN_USE,
    STARTER,
    History,
    sample_before_throw,
    sample_in_play,
)
from cribbage.engine.kernels.sampled_play import BITS
from cribbage.engine.master.unseen_cards import numbered
from cribbage.engine.position import ME, Chair, Position
from cribbage.engine.sampling.players import policy_around_me, throwing_of
from cribbage.engine.sampling.tables import Tables
from cribbage.rules.cards import DECK, RANKS, in_order, pips

_UNSEEN = -1
_FOR_WORDS = 400
"""Enough deals to say how many times in ten."""


@dataclass(frozen=True, slots=True)
class Belief:
    held: Ints
    """[deal]: a bit for each rank that one player still holds."""

    def holds(self, ranks: list[int]) -> float:
        """The chance that they hold any of these ranks."""
        return np.count_nonzero(self.held & sum(1 << rank for rank in ranks)) / len(self.held)


def believe(tables: Tables, position: Position, chair: Chair) -> Belief:
    end = chair * DEALT + KEPT
    deals = deals_in_play(tables, position, _FOR_WORDS)
    ranks = deals[:, end - position.holds(chair) : end] // 4
    return Belief(np.bitwise_or.reduce(1 << ranks, axis=1))


def history_of(position: Position) -> History:
    hands = []
    for chair in range(position.variant.seats):
        known = position.kept[:KEPT] if chair == ME else position.laid_by(chair)
        ranks = [card.rank for card in known] + [len(RANKS)] * (KEPT - len(known))
        hands.append(sum(r << BITS * i for i, r in enumerate(sorted(ranks, reverse=True))))
    return History(
        leader=(position.dealt_by + 1) % position.variant.seats,
        chairs=np.array([laid.by for laid in position.plays], dtype=np.int64),
        ranks=np.array([laid.card.rank for laid in position.plays], dtype=np.int64),
        pips=pips(position.pile),
        hands=np.array(hands, dtype=np.int64),
    )


def deals_before_throw(tables: Tables, position: Position, count: int) -> Ints:
    """My five cards are in order, with the last as if thrown."""
    mine = numbered(in_order(position.hand))
    deal = np.concatenate((mine, np.delete(np.arange(len(DECK), dtype=np.int64), mine)))
    deals = np.empty((count, IN_USE), dtype=np.int64)
    sample_before_throw(throwing_of(tables, position.dealt_by), deal, deals)
    return deals


def deals_in_play(tables: Tables, position: Position, count: int) -> Ints:
    """Each chair's cards begin with those that it has laid."""
    assert position.starter is not None
    seats = position.variant.seats
    deal = np.full(len(DECK), _UNSEEN, dtype=np.int64)
    deal[:DEALT] = numbered((*position.laid_by(ME), *in_order(position.hand), *position.discards))
    deal[STARTER] = numbered([position.starter])[0]
    for chair in range(1, seats):
        laid = numbered(position.laid_by(chair))
        deal[chair * DEALT :][: len(laid)] = laid

    # The highest cards start with whoever had most room when they said go, so every go is met.
    rooms = {go.by: go.room for go in sorted(goes(position), key=lambda go: go.room)}

    def turn_to_fill(place: int) -> tuple[int, int]:
        chair, slot = divmod(place, DEALT)
        is_held = chair < seats and slot < KEPT
        return (0, -rooms.get(chair, 0)) if is_held else (1, not _is_thrown(place))

    hidden = np.array(sorted(np.flatnonzero(deal == _UNSEEN).tolist(), key=turn_to_fill))
    deal[hidden] = np.delete(np.arange(len(DECK)), deal[deal != _UNSEEN])[::-1]
    deals = np.empty((count, IN_USE), dtype=np.int64)
    sample_in_play(
        throwing_of(tables, position.dealt_by),
        policy_around_me(tables, position.variant),
        history_of(position),
        deal,
        hidden.astype(np.int64),
        sum(turn_to_fill(place) < (1, 1) for place in hidden.tolist()),
        np.zeros((seats, KEEPS)),
        np.zeros(seats + 1),
        np.empty(seats, dtype=np.int64),
        deals,
    )
    return deals


def _is_thrown(place: int) -> bool:
    return place < STARTER and place % DEALT == KEPT

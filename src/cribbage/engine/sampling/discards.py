"""Master's view of a discard with three or four: each throw, played out in the same deals."""

from dataclasses import replace

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.hands import JACK, RANKS, hand_number
from cribbage.engine.kernels.sampled_deals import DEALT
from cribbage.engine.kernels.sampled_endings import CRIB, WIN, count_starters, mean_crib
from cribbage.engine.kernels.show import COUNTS
from cribbage.engine.master.discards import DiscardOption
from cribbage.engine.master.unseen_cards import numbered, unseen_but
from cribbage.engine.position import Position
from cribbage.engine.sampling.beliefs import deals_before_throw
from cribbage.engine.sampling.endings import Endings, value_of
from cribbage.engine.sampling.players import shares
from cribbage.engine.sampling.tables import Tables
from cribbage.rules.cards import DECK, SUITS, Card, in_order

_STARTERS = len(DECK) - DEALT
_DEALS = 6 * _STARTERS
_DEALS_NEAR_THE_END = 16 * _STARTERS
_NEAR_THE_END = 25
"""Once a side needs no more, a deal can win outright, and endings differ far more."""


def rank_discards(tables: Tables, position: Position) -> tuple[DiscardOption, ...]:
    options = count_throws(tables, position)
    near = min(position.needs) <= _NEAR_THE_END
    deals = deals_before_throw(tables, position, _DEALS_NEAR_THE_END if near else _DEALS)
    mine, endings, by_throw = deals[0, :DEALT].copy(), Endings(tables, position), []
    for place in range(DEALT):
        deals[:, :DEALT] = np.append(np.delete(mine, place), mine[place])
        by_throw.append(endings.of(deals))
    known = [(option.crib, *_mean_pegs(tables, position, option.keep)) for option in options]
    means = _less_luck(np.array(by_throw), np.array(known))
    options = [
        replace(option, win=min(max(float(mean[WIN]), 0), 1), value=value_of(mean, position))
        for option, mean in zip(options, means, strict=True)
    ]
    return tuple(sorted(options, key=lambda option: -option.merit))


def count_throws(tables: Tables, position: Position) -> list[DiscardOption]:
    """Each throw's points, in the order of the cards. Its chances are left at 0."""
    hand, sides = in_order(position.hand), position.variant.sides
    numbers, suited = numbered(hand), hand[0].suit is not None
    options = []
    for place, card in enumerate(hand):
        keep = hand[:place] + hand[place + 1 :]
        spread = _spread(tables, numbers, place, suited)
        mean = sum(count * starters for count, starters in spread) / _STARTERS
        crib = _mean_crib(tables, position, numbers, place, suited)
        pegging = float(_mean_pegs(tables, position, keep) @ shares(sides))
        points = mean + pegging + crib * position.share_of(position.dealt_by)
        options.append(DiscardOption((card,), keep, mean, crib, pegging, points, 0, spread, 0))
    return options


def _less_luck(endings: Floats, known: Floats) -> Floats:
    """[throw, column]: the mean chances, as if each crib and pegging had come out at its mean.

    These are control variates: a line is fitted through all the endings, and each throw is moved
    along it by as much as its sample was lucky.
    """
    means = endings.mean(axis=1)
    apart = (endings - means[:, None]).reshape(-1, means.shape[1])
    products = np.einsum("ni,nj", apart, apart)
    points = products[CRIB:, CRIB:]
    slopes = np.linalg.solve(points + np.eye(len(points)), products[CRIB:, :CRIB])
    luck = means[:, CRIB : CRIB + known.shape[1]] - known
    fair: Floats = means[:, :CRIB] - luck @ slopes[: known.shape[1]]
    return fair


def _spread(tables: Tables, hand: Ints, thrown: int, suited: bool) -> tuple[tuple[int, int], ...]:
    spread = np.zeros(COUNTS, dtype=np.int64)
    count_starters(tables.show, np.delete(hand, thrown), unseen_but(hand), suited, spread)
    return tuple((count, starters) for count, starters in enumerate(spread.tolist()) if starters)


def _mean_pegs(tables: Tables, position: Position, keep: tuple[Card, ...]) -> Floats:
    """[side], mine first."""
    seat = -position.dealt_by % position.variant.seats
    pegs: Floats = tables.pegs[seat, hand_number(card.rank - 1 for card in keep)]
    return pegs[(seat + np.arange(len(pegs))) % len(pegs)]


def _mean_crib(tables: Tables, position: Position, hand: Ints, thrown: int, suited: bool) -> float:
    """The mean from self-play, and the difference that my other four cards make to it.

    The sum alone comes out low: a card is likelier to be thrown when its holder has no pair of it.
    """
    seats = position.variant.seats
    mine, *others = (np.arange(seats) - position.dealt_by) % seats
    habits = np.vstack((tables.throws[others], np.ones((position.variant.from_pack, RANKS))))
    rank, suit = divmod(int(hand[thrown]), len(SUITS))

    def summed(seen: Ints, *, with_nobs: bool) -> float:
        unseen = unseen_but(seen)
        left = unseen.sum(axis=1)
        my_nobs = (rank == JACK) * unseen[:, suit].sum() / left.sum()
        their_nobs = (habits[:, JACK] * left[JACK] / (habits @ left)).sum() / len(SUITS)
        return mean_crib(tables.show, habits, left, rank) + with_nobs * float(my_nobs + their_nobs)

    usual = summed(hand[thrown : thrown + 1], with_nobs=True)
    return float(tables.cribs[mine, rank]) + summed(hand, with_nobs=suited) - usual

"""What a hand or crib counts. `show[keep, starter rank]` comes from the rules, without suits."""

from cribbage.engine.compiler.jit import Floats, Ints, kernel
from cribbage.engine.kernels.hands import JACK, JOINED, RANKS, number_of

FLUSH = 4
"""Of four cards: a flush is a point a card."""
COUNTS = 36
"""Room for the odds of each count, with a flush and nobs on top of the best hand."""


@kernel
def hand_points(show: Ints, cards: Ints, starter: int, crib: bool, suited: bool) -> int:
    points = int(show[number_of(cards), starter // 4])
    if not suited:
        return points
    flush = True
    for i in range(len(cards)):
        flush = flush and cards[i] % 4 == cards[0] % 4
        points += cards[i] == 4 * JACK + starter % 4
    if flush and cards[0] % 4 == starter % 4:
        return points + len(cards) + 1
    return points + len(cards) * (flush and not crib)


@kernel
def crib_odds(
    show: Ints, throws: Floats, unseen: Ints, mine: Ints, starter: int, suited: bool, odds: Floats
) -> None:
    """Fill `odds[points]` for a crib of my two cards and two of the opponent's.

    `throws[pair]` is how readily they throw a pair of ranks, and `unseen[rank, suit]` marks the
    cards that they may have, the starter not among them.
    """
    suit = starter % 4
    nobs = 4 * JACK + suit
    my_nobs = suited and (mine[0] == nobs or mine[1] == nobs)
    may_flush = suited and mine[0] % 4 == suit and mine[1] % 4 == suit
    pair = JOINED[2, mine[0] // 4, mine[1] // 4]
    for points in range(len(odds)):
        odds[points] = 0
    total = 0.0
    for low in range(RANKS):
        three = JOINED[3, low, pair]
        lows = unseen[low, 0] + unseen[low, 1] + unseen[low, 2] + unseen[low, 3]
        for high in range(low, RANKS):
            highs = unseen[high, 0] + unseen[high, 1] + unseen[high, 2] + unseen[high, 3]
            ways = lows * highs if low < high else lows * (lows - 1) // 2
            with_nobs = flushes = 0
            if suited and unseen[JACK, suit] and (low == JACK or high == JACK):
                with_nobs = lows - 1 if low == high else highs if low == JACK else lows
            if may_flush and low < high:
                flushes = unseen[low, suit] * unseen[high, suit]
            habit = throws[JOINED[2, low, high]]
            points = show[JOINED[4, high, three], starter // 4] + my_nobs
            both = min(with_nobs, flushes)
            odds[points] += habit * (ways - with_nobs - flushes + both)
            if with_nobs or flushes:
                odds[points + 1] += habit * (with_nobs - both)
                odds[points + FLUSH + 1] += habit * (flushes - both)
                odds[points + FLUSH + 2] += habit * both
            total += habit * ways
    for points in range(len(odds)):
        odds[points] /= total


@kernel
def hand_odds(
    show: Ints, size: int, weights: Floats, held: Ints, unseen: Ints, odds: Floats
) -> None:
    """Add up the weight of each count of the opponent's hand, in `odds[starter rank, points]`.

    `weights[flush or not, keep]` is how likely each hand is before the starter is turned, and
    `held[keep, rank]` is how many of a rank it holds.
    """
    for keep in range(len(show)):
        plain, flush, jacks = weights[0, keep], weights[1, keep], held[keep, JACK]
        for rank in range(RANKS):
            left = unseen[rank, 0] + unseen[rank, 1] + unseen[rank, 2] + unseen[rank, 3]
            starters, points = max(left - held[keep, rank], 0), show[keep, rank]
            nobs = 0 if rank == JACK else jacks / 4
            odds[rank, points] += starters * plain * (1 - nobs)
            if nobs:
                odds[rank, points + 1] += starters * plain * nobs
            if flush:
                in_suit = 0 if held[keep, rank] else 1 / 4
                odds[rank, points + size] += starters * flush * (1 - in_suit)
                odds[rank, points + size + 1 + (nobs > 0)] += starters * flush * in_suit

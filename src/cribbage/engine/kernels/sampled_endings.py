"""Playing sampled deals to their end, and what a hand and a crib come to."""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.hands import JACK, JOINED, KEPT, RANKS
from cribbage.engine.kernels.odds import HEELS
from cribbage.engine.kernels.sampled_deals import DEALT, STARTER, History
from cribbage.engine.kernels.sampled_play import NOBODY, empty_pile, lay, packed, rank_at, size_of
from cribbage.engine.kernels.sampled_policy import Policy, dice, drawn, weigh_cards
from cribbage.engine.kernels.sampled_race import Race, outlook
from cribbage.engine.kernels.show import hand_points

WIN, STAKES, CRIB, PEGS = range(4)
"""The columns of an ending. Each side has one from PEGS on, and then one for its hands."""

_OTHER_LUCK = 1 << 28


class Board(NamedTuple):
    dealer: int
    needs: Ints
    """[side], now."""
    show: Ints
    suited: bool
    left: Ints
    """[side]: room to work in."""
    hands: Ints
    """[chair]: room to work in."""
    holds: Ints
    """[chair]: room to work in."""


@kernel
def play_out(
    policy: Policy, race: Race, board: Board, history: History, first: int, deals: Ints, out: Floats
) -> None:
    """Fill `out[deal]` with how it ends if I lay the rank `first`. With 0, the starter is to come.

    Points past the winning one are tallied too, but move no peg.
    """
    hands, left, sides, seats = board.hands, board.left, len(board.needs), len(board.hands)
    for chair in range(seats):
        hands[chair] = history.hands[chair]
    start = empty_pile(0, history.leader)
    for n in range(len(history.ranks)):
        start, _ = lay(hands, start, history.ranks[n])
    for chair in range(seats):
        board.holds[chair] = size_of(hands[chair])

    for number in range(len(deals)):
        deal, ending, starter = deals[number], out[number], deals[number, STARTER]
        for side in range(sides):
            left[side] = board.needs[side]
        for chair in range(seats):
            end = chair * DEALT + KEPT
            hands[chair] = packed(deal[end - board.holds[chair] : end])
        over = _peg(left, board.dealer % sides, HEELS * (not first and starter // 4 == JACK), False)
        pile, rank = start, first
        while pile.turn != NOBODY:
            mover, hand = pile.turn, hands[pile.turn]
            side = mover - sides * (mover >= sides)
            if not rank:
                weigh_cards(policy, hands, pile, left[side])
                luck = dice(_OTHER_LUCK + 32 * number + DEALT * mover + size_of(hand))
                rank = rank_at(hand, drawn(policy.appeals, luck))
            pile, points = lay(hands, pile, rank)
            ending[PEGS + side] += points
            over, rank = _peg(left, side, points, over), wide(0)
        for step in range(1, seats + 1):
            chair = (board.dealer + step) % seats
            kept = deal[chair * DEALT : chair * DEALT + KEPT]
            points = hand_points(board.show, kept, starter, False, board.suited)
            ending[PEGS + sides + chair % sides] += points
            over = _peg(left, chair % sides, points, over)
        points = hand_points(board.show, deal[KEPT:STARTER:DEALT], starter, True, board.suited)
        _peg(left, board.dealer % sides, points, over)
        ending[CRIB] = points
        ending[WIN], ending[STAKES] = outlook(race, left)


@kernel
def _peg(needs: Ints, side: int, points: int, over: bool) -> bool:
    if not over:
        needs[side] -= points
    return over or needs[side] <= 0


@kernel
def count_starters(show: Ints, keep: Ints, unseen: Ints, suited: bool, spread: Ints) -> None:
    """`spread[points]` is how many of the starters in `unseen[rank, suit]` make that count."""
    for starter in range(4 * RANKS):
        spread[hand_points(show, keep, starter, False, suited)] += unseen[starter // 4, starter % 4]


@kernel
def mean_crib(show: Ints, habits: Floats, unseen: Ints, mine: int) -> float:
    """Without suits. `habits[card, rank]` is how readily each of the other three is that rank."""
    total = ways = 0.0
    for a in range(RANKS):
        two = JOINED[2, a, mine]
        for b in range(RANKS):
            three = JOINED[3, b, two]
            both = habits[0, a] * unseen[a] * habits[1, b] * (unseen[b] - (b == a))
            for c in range(RANKS):
                weight = both * habits[2, c] * (unseen[c] - (c == a) - (c == b))
                counts, points, starters = show[JOINED[4, c, three]], 0, -3
                for starter in range(RANKS):
                    points += unseen[starter] * counts[starter]
                    starters += unseen[starter]
                total += weight * (points - counts[a] - counts[b] - counts[c])
                ways += weight * starters
    return total / ways

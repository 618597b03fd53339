"""A best response to a player whose program is known, but not their cards.

`record` follows the player through every line of the play with one hand, and notes how often each
line comes to their last card. Done for every hand, that is all there is to know of them. `meet`
then plays one hand against those notes.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.graph import NONE, PASS, Graph
from cribbage.engine.kernels.hands import HOW_MANY, JOINED, RANKS
from cribbage.engine.kernels.mixing import readiness, width_at
from cribbage.engine.kernels.search import POINT, Search, after_card, after_pass, search


class Seat(NamedTuple):
    """One hand in an ordinary deal, played by master if `searches`, and otherwise by `policy`."""

    search: Search
    searches: bool
    policy: Floats
    """Laid out as a policy: the chances, or else master's leans in points."""
    a_peg: float
    odds: Floats
    """[cards held, rank]: room to work in."""


class Notes(NamedTuple):
    """Of the player in one role. A line has a slot for each rank that may be their last card."""

    onward: Ints
    """[node, move]: how much later the slots of the lines through it begin."""
    weights: Floats
    """[slot, sample]: there are two samples of the player's discards."""


class Line(NamedTuple):
    """The play so far, from one seat."""

    node: int
    slot: int
    level: int
    """Of the search's beliefs."""
    laid: int
    """The other's cards, as a hand."""
    mine: int
    theirs: int
    share: float
    """Of the search's beliefs, what agrees with it."""


@kernel
def fill_odds(graph: Graph, seat: Seat, line: Line) -> int:
    """Fill the row of `odds` for the cards held, and give the number of ranks that fit."""
    s, node = seat.search, line.node
    size, choices, best, total = graph.cards[node, s.role], 0, -1e30, 0.0
    odds = seat.odds[size]
    for rank in range(RANKS):
        odds[rank] = s.hand[rank] > 0 and rank < graph.fitting[node]
        choices += odds[rank] > 0
    for rank in range(RANKS if choices > 1 else 0):
        if odds[rank] == 0:
            odds[rank] = -1e30 * seat.searches
            continue
        s.hand[rank] -= 1
        odds[rank] = seat.policy[graph.choice[node] + rank * HOW_MANY[size - 1] + _number(s.hand)]
        if seat.searches:
            at = _after_mine(graph, line, rank, 0)
            w, p = search(graph, s, at.node, at.level, at.laid, at.mine, at.theirs, at.share)
            odds[rank] += (w + POINT * p) / (line.share * seat.a_peg)
            best = max(best, odds[rank])
        s.hand[rank] += 1
    if seat.searches and choices > 1:
        for rank in range(RANKS):
            odds[rank] = readiness(best - odds[rank], width_at(graph, node, True))
            total += odds[rank]
        for rank in range(RANKS):
            odds[rank] /= total
    return choices


@kernel
def record(
    graph: Graph, seat: Seat, notes: Notes, sample: int, left: Ints, line: Line, weight: float
) -> None:
    """`left[rank]` are the cards that the other may hold."""
    s, node = seat.search, line.node
    size = graph.cards[node, s.role]
    if size == 1:
        notes.weights[line.slot + _number(s.hand), sample] += weight
    elif graph.turn[node] != s.role:
        for move in range(PASS + 1):
            if graph.child[node, move] != NONE and (move == PASS or left[move]):
                after = _after_theirs(graph, seat, line, move, notes.onward[node, move])
                left[move] -= 1
                if after.share:
                    record(graph, seat, notes, sample, left, after, weight)
                left[move] += 1
    elif not fill_odds(graph, seat, line):
        after = _after_mine(graph, line, wide(PASS), notes.onward[node, PASS])
        record(graph, seat, notes, sample, left, after, weight)
    else:
        for rank in range(RANKS):
            if seat.odds[size, rank] > 0:
                s.hand[rank] -= 1
                after = _after_mine(graph, line, rank, notes.onward[node, rank])
                record(graph, seat, notes, sample, left, after, weight * seat.odds[size, rank])
                s.hand[rank] += 1


@kernel
def meet(
    graph: Graph,
    seat: Seat,
    responds: int,
    notes: Notes,
    left: Ints,
    line: Line,
    last: tuple[int, int],
) -> tuple[float, float, float]:
    """My net pegs over each sample's hands, and the weight of those hands.

    `responds` is how many of the samples I make a response for, or 0 if I play as the seat does.
    `left[rank]` are the cards that I have not seen, and their last card is in the range `last`.
    """
    s, node = seat.search, line.node
    size, their_size = graph.cards[node, s.role], graph.cards[node, 1 - s.role]
    first = second = met = 0.0
    if graph.ending[node] != NONE:
        endings = graph.endings[s.role, _number(s.hand), graph.ending[node]]
        for rank in range(last[0], last[1]):
            net = left[rank] * (line.mine - line.theirs + wide(endings[rank, 0]) - endings[rank, 1])
            first += net * notes.weights[line.slot + rank, 0]
            second += net * notes.weights[line.slot + rank, 1]
            met += left[rank] * notes.weights[line.slot + rank, 1]
        return first, second, met

    is_mine, found = graph.turn[node] == s.role, False
    if is_mine and not responds:
        fill_odds(graph, seat, line)
    for move in range(PASS + 1):
        step, ways, still = notes.onward[node, move], 1.0, last
        if graph.child[node, move] == NONE:
            continue
        if is_mine:
            if found if move == PASS else not s.hand[move]:
                continue
            if move != PASS:
                ways = 1.0 if responds else seat.odds[size, move]
                s.hand[move] -= 1
            if ways:
                after = _after_mine(graph, line, move, step)
                a, b, c = meet(graph, seat, responds, notes, left, after, last)
                if not responds:
                    first, second, met = first + ways * a, second + ways * b, met + ways * c
                elif not found or a - first > (responds - 1) * (second - b):
                    first, second, met = a, b, c
            found = True
            if move != PASS:
                s.hand[move] += 1
            continue
        is_hidden = move != PASS and their_size > 1
        if their_size == 1:
            low, high = (graph.fitting[node], RANKS) if move == PASS else (move, move + 1)
            still = max(last[0], wide(low)), min(last[1], wide(high))
        if still[0] >= still[1] or (move != PASS and not left[move]):
            continue
        ways = left[move] if is_hidden else 1.0
        left[move] -= is_hidden
        after = _after_theirs(graph, seat, line, move, step)
        if after.share:
            a, b, c = meet(graph, seat, responds, notes, left, after, still)
            first, second, met = first + ways * a, second + ways * b, met + ways * c
        left[move] += is_hidden
    return first, second, met


@kernel
def _after_mine(graph: Graph, line: Line, move: int, step: int) -> Line:
    node, mine = wide(graph.child[line.node, move]), line.mine + graph.points[line.node, move]
    return Line(node, line.slot + step, line.level, line.laid, mine, line.theirs, line.share)


@kernel
def _after_theirs(graph: Graph, seat: Seat, line: Line, move: int, step: int) -> Line:
    """Master's beliefs are brought up to date for as long as he has a choice to come."""
    s, node, laid, share = seat.search, line.node, line.laid, line.share
    size = wide(graph.cards[node, 1 - s.role])
    if seat.searches and graph.cards[node, s.role] > 1:
        if move == PASS:
            share = after_pass(s, line.level, size, graph.fitting[node])
        else:
            share = after_card(s, line.level, size, move, node)
            laid = wide(JOINED[s.hidden - size + 1, move, laid])
    onward, theirs = wide(graph.child[node, move]), line.theirs + graph.points[node, move]
    return Line(onward, line.slot + step, line.level + 1, laid, line.mine, theirs, share)


@kernel
def _number(hand: Ints) -> int:
    """`hand[rank]` is how many are held."""
    number = size = 0
    for rank in range(RANKS):
        for _ in range(hand[rank]):
            size += 1
            number = JOINED[size, rank, number]
    return number

"""The search of the play, over what one player can know.

My turn takes the best card for all of the opponent's possible hands together. Their turn divides
those hands among the cards that each might lay, so every card of theirs sharpens my belief.
Results are sums over hands, weighted by belief. The weights add up to 1 where it begins.
A win is worth 1 and a loss 0, but for any skunk.
"""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel, wide
from cribbage.engine.kernels.graph import CERTAIN, NONE, PASS, Graph, last_cards
from cribbage.engine.kernels.hands import BELOW, HOW_MANY, JOINED, RANKS

LEVELS = 64
"""Room for the beliefs along one line of play."""

POINT = 1e-5
"""What a point adds to a chance of winning, so that points decide when nothing else does."""


class Search(NamedTuple):
    role: int
    need: int
    their_need: int
    hand: Ints
    """[rank]: how many I hold."""
    hidden: int
    """How many cards the opponent held when the search began. Those are their `holding`."""
    belief: Floats
    """[level, layer, their cards not yet laid]. Each layer is the hands in one stance."""
    stances: Ints
    """[layer]"""
    policy: Ints
    blocks: Ints
    """The two parts of `Tables.policy`."""
    counts: Ints
    """[holding]: what their hand will count..."""
    extra: Ints
    """[holding]: ...or this much more, by a flush or nobs..."""
    extra_chance: Floats
    """[holding]: ...with this chance."""
    outlook: Floats
    """[my pegs, their pegs and hand]: my value if nobody pegs out."""
    bonus: Floats
    """[their pegs]: what a skunk adds to my win..."""
    penalty: Floats
    """[my pegs]: ...or takes from my loss."""
    enough: int
    """With this many pegs I go out before they count, and `outlook` lacks the bonus."""


@kernel
def search(
    graph: Graph, s: Search, node: int, level: int, laid: int, mine: int, theirs: int, weight: float
) -> tuple[float, float]:
    """Wins and net pegs from this node on. `laid` is the hand that they have laid so far."""
    if mine >= s.need or theirs >= s.their_need:
        return weight * _pegged_out(s, mine, theirs), weight * (mine - theirs)
    if graph.ending[node] != NONE:
        return _ending(graph, s, node, level, laid, mine, theirs)
    points, child, fitting = graph.points[node], graph.child[node], graph.fitting[node]
    wins = pegs = 0.0

    if graph.turn[node] == s.role:
        found = False
        for rank in range(fitting):
            if s.hand[rank]:
                s.hand[rank] -= 1
                after = mine + points[rank]
                w, p = search(graph, s, wide(child[rank]), level, laid, after, theirs, weight)
                s.hand[rank] += 1
                if not found or w + POINT * p > wins + POINT * pegs:
                    found, wins, pegs = True, w, p
        if found:
            return wins, pegs
        return search(graph, s, wide(child[PASS]), level, laid, mine + points[PASS], theirs, weight)

    size = graph.cards[node, 1 - s.role]
    for rank in range(fitting if size else 0):
        if theirs + points[rank] >= s.their_need:
            # Whatever their habits, nobody overlooks the card that wins.
            beaten = _rule_out(s, level, size, rank)
            wins -= beaten * s.penalty[mine]
            pegs += beaten * (mine - theirs - points[rank])
            level += 1
    for move in range(PASS + 1):
        onward, after = wide(child[move]), theirs + points[move]
        if onward == NONE:
            continue
        if move == PASS:
            share, shown = after_pass(s, level, size, fitting), laid
        else:
            share = after_card(s, level, size, move, node)
            shown = wide(JOINED[s.hidden - size + 1, move, laid])
        if share == 0:
            continue
        if graph.ending[onward] != NONE and after < s.their_need:  # Spares most of the calls.
            w, p = _ending(graph, s, onward, level + 1, shown, mine, after)
        else:
            w, p = search(graph, s, onward, level + 1, shown, mine, after, share)
        wins += w
        pegs += p
    return wins, pegs


@kernel
def _pegged_out(s: Search, mine: int, theirs: int) -> float:
    return float(1.0 + s.bonus[theirs] if mine >= s.need else 0.0 - s.penalty[mine])


@kernel
def after_card(s: Search, level: int, size: int, rank: int, node: int) -> float:
    """Fill the next level with the hands that lay this rank, and return their weight."""
    rests = HOW_MANY[size - 1]
    whole = JOINED[size, rank]
    weight = 0.0
    for layer in range(len(s.stances)):
        before, after = s.belief[level, layer], s.belief[level + 1, layer]
        chances = s.policy[s.blocks[s.stances[layer], node] + rank * rests :]
        for rest in range(rests):
            chance = chances[rest] * (1 / CERTAIN) if size > 1 else 1.0
            after[rest] = before[whole[rest]] * chance
            weight += after[rest]
    return weight


@kernel
def after_pass(s: Search, level: int, size: int, fitting: int) -> float:
    """Fill the next level with the hands that hold no card that fits."""
    weight = 0.0
    for layer in range(len(s.stances)):
        before, after = s.belief[level, layer], s.belief[level + 1, layer]
        for hand in range(HOW_MANY[size]):
            after[hand] = before[hand] if hand >= BELOW[size, fitting] else 0
            weight += after[hand]
    return weight


@kernel
def _rule_out(s: Search, level: int, size: int, rank: int) -> float:
    """Fill the next level with the hands that lack this rank, and return the others' weight."""
    weight = 0.0
    for layer in range(len(s.stances)):
        before, after = s.belief[level, layer], s.belief[level + 1, layer]
        for hand in range(HOW_MANY[size]):
            after[hand] = before[hand]
        for rest in range(HOW_MANY[size - 1]):
            weight += after[JOINED[size, rank, rest]]
            after[JOINED[size, rank, rest]] = 0
    return weight


@kernel
def _ending(
    graph: Graph, s: Search, node: int, level: int, laid: int, mine: int, theirs: int
) -> tuple[float, float]:
    """Nobody has a choice left: add up each last card that they may hold."""
    my_rank = 0
    for rank in range(RANKS):
        my_rank += rank * s.hand[rank]
    endings = graph.endings[s.role, my_rank, graph.ending[node]]
    size = graph.cards[node, 1 - s.role]
    need, their_need = s.need - mine, s.their_need - theirs
    outlook = s.outlook[mine:, theirs:]
    wins = pegs = 0.0
    for layer in range(len(s.stances)):
        belief = s.belief[level, layer]
        for rank in range(RANKS if size else 1):
            me, them = wide(endings[rank, 0]), wide(endings[rank, 1])
            if me >= need or them >= their_need:
                me, them = last_cards(graph, node, s.role, my_rank, rank, need, their_need)
                win = _pegged_out(s, mine + me, theirs + them)
            else:
                holding = wide(JOINED[s.hidden, rank, laid]) if size else laid
                plain = outlook[me, them + s.counts[holding]]
                with_extra = outlook[me, them + s.counts[holding] + s.extra[holding]]
                win = plain + s.extra_chance[holding] * (with_extra - plain)
                if mine + me >= s.enough:
                    win += s.bonus[theirs + them]
            wins += belief[rank] * win
            pegs += belief[rank] * (mine + me - theirs - them)
    return wins, pegs

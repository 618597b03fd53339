"""Chances of winning, from the odds of each part of a deal. A skunk may add to them."""

from typing import NamedTuple

from cribbage.engine.compiler.jit import Floats, Ints, kernel
from cribbage.engine.kernels.graph import CERTAIN
from cribbage.engine.kernels.hands import DEALER, JACK, RANKS, number_of
from cribbage.engine.kernels.show import COUNTS, crib_odds, hand_points

PEGS = 16
"""The odds of the play are kept for 0 to 15 pegs a side."""
RACE = 8
"""When both need this many or fewer, the odds say who gets there first."""
HEELS = 2
FIRST = 16
"""In the odds of being first, a chance of 1."""
_A_GREAT_HAND = 20
"""A pone who needs this many is no threat, so the dealer does not play to peg out."""


class Throwing(NamedTuple):
    """One player's view of a discard. Scores run [mine, theirs] from where the pegs stand now."""

    role: int
    need: int
    their_need: int
    suited: bool
    unseen: Ints
    """[rank, suit]"""
    show: Ints
    crib_show: Ints
    throws: Floats
    """[pair]: how readily the opponent throws it."""
    pegs: Ints
    """[stance, keep, my pegs * PEGS + theirs]: the root of how often the play ended so."""
    race: Ints
    """[stance, keep, my need - 1, theirs - 1]: if both would peg out, my odds of being first."""
    last_holes: Ints
    """As `Tables.last_holes`."""
    outlook: Floats
    """[starter rank, mine, theirs]: my value, with all but their hand counted."""
    their_counts: Floats
    """[starter rank, points]: the odds of their hand."""
    has_skunks: bool
    bonus: Floats
    """[theirs]: what a skunk adds to my win..."""
    penalty: Floats
    """[mine]: ...or takes from my loss."""
    crib: Floats
    """[points]: room to work in."""
    window: Floats
    """[my pegs * PEGS + theirs]: room to work in."""


@kernel
def average_over(odds: Floats, table: Floats, down: int, across: int, mean: Floats) -> None:
    """`mean[i, j]` is the mean of `table[i + down * n, j + across * n]`, n having these odds."""
    for i in range(mean.shape[0]):
        row = mean[i]
        for j in range(len(row)):
            row[j] = 0
        for n in range(len(odds)):
            if odds[n] > 0:
                chance, source = odds[n], table[i + down * n, across * n :]
                for j in range(len(row)):
                    row[j] += chance * source[j]


@kernel
def weigh_discard(t: Throwing, keep: Ints, throw: Ints, spread: Ints) -> tuple[float, float]:
    """The value and the crib's mean. Starters are counted in `spread[points]`."""
    number = number_of(keep)
    wins = cribs = 0.0
    starters = 0
    for rank in range(RANKS):
        weighed, win, crib = -1, 0.0, 0.0
        for suit in range(4):
            if not t.unseen[rank, suit]:
                continue
            starter = 4 * rank + suit
            points = hand_points(t.show, keep, starter, False, t.suited)
            # Starters of one rank come to the same thing, but for a flush or nobs.
            plain = not t.suited or (
                t.unseen[JACK, suit] and not throw[0] % 4 == throw[1] % 4 == suit
            )
            if points != weighed or not plain:
                t.unseen[rank, suit] = 0
                crib_odds(t.crib_show, t.throws, t.unseen, throw, starter, t.suited, t.crib)
                t.unseen[rank, suit] = 1
                weighed, crib = points if plain else -1, 0.0
                for count in range(COUNTS):
                    crib += count * t.crib[count]
                win = win_chance(t, number, rank, points)
            spread[points] += 1
            wins += win
            cribs += crib
            starters += 1
    return wins / starters, cribs / starters


@kernel
def win_chance(t: Throwing, keep: int, starter_rank: int, points: int) -> float:
    """With the starter known, I peg in whichever stance serves best."""
    heels = HEELS * (starter_rank == JACK)
    dealing = int(t.role == DEALER)
    mine, theirs = heels * dealing, heels * (1 - dealing)
    need, their_need = t.need - mine, t.their_need - theirs
    if need <= 0 or their_need <= 0:
        return float(1.0 + t.bonus[0] if need <= 0 else 0.0 - t.penalty[0])
    for me in range(PEGS):
        row = t.window[me * PEGS :]
        for them in range(PEGS):
            row[them] = 0
        for count in range(COUNTS):
            chance = t.crib[count]
            if chance > 0:
                down, across = count * dealing, count * (1 - dealing)
                source = t.outlook[starter_rank, mine + me + points + down, theirs + across :]
                for them in range(PEGS):
                    row[them] += chance * source[them]
    if t.has_skunks:
        _add_first_count(t, starter_rank, points, mine, theirs)
    error = _error_in_pegging_out(t, keep, need, their_need)
    best: float = 0.0 - t.penalty[0]
    for stance in range(len(t.pegs)):
        if min(need, their_need) < PEGS:
            _mark_pegging_out(t, t.race[stance, keep], mine, theirs)
        times, wins, plays = t.pegs[stance, keep], 0.0, 0
        for outcome in range(PEGS * PEGS):
            wins += times[outcome] * times[outcome] * t.window[outcome]
            plays += times[outcome] * times[outcome]
        wins /= plays
        if error:
            out = _dealer_pegs_out(t, stance, keep, need, their_need)
            otherwise = (wins - out * dealing + 1e-4 * (1 - dealing)) / (1 - out + 1e-4)
            out = min(max(out + error, 0.0), 1.0)
            wins = out * dealing + (1 - out) * min(max(otherwise, 0.0), 1.0)
        best = max(best, wins)
    return best


@kernel
def _error_in_pegging_out(t: Throwing, keep: int, need: int, their_need: int) -> float:
    """Where it is solved, how much likelier the dealer is to peg out than my best stance says."""
    pones, dealers = (their_need, need) if t.role == DEALER else (need, their_need)
    if dealers > t.last_holes.shape[1] or pones >= _A_GREAT_HAND:
        return 0.0
    least, most = 1.0, 0.0
    for stance in range(len(t.pegs)):
        out = _dealer_pegs_out(t, stance, keep, need, their_need)
        least, most = min(least, out), max(most, out)
    solved = t.last_holes[min(pones, len(t.last_holes)) - 1, dealers - 1, t.role, keep] / CERTAIN
    return float(solved - (most if t.role == DEALER else least))


@kernel
def _dealer_pegs_out(t: Throwing, stance: int, keep: int, need: int, their_need: int) -> float:
    """Before pone does, by the odds of this stance."""
    first = _first(t.race[stance, keep], need, their_need)
    times, outs, plays = t.pegs[stance, keep], 0.0, 0
    for me in range(PEGS):
        for them in range(PEGS):
            weight = times[me * PEGS + them] * times[me * PEGS + them]
            plays += weight
            if t.role == DEALER and me >= need:
                outs += weight * (first if them >= their_need else 1)
            elif t.role != DEALER and them >= their_need:
                outs += weight * (1 - first if me >= need else 1)
    return outs / plays


@kernel
def _add_first_count(t: Throwing, starter_rank: int, points: int, mine: int, theirs: int) -> None:
    """When pone counts out, a skunk goes by the dealer's pegs alone."""
    for them in range(PEGS):
        counts_out = 0.0
        for count in range(max(t.their_need - theirs - them, 0), COUNTS):
            counts_out += t.their_counts[starter_rank, count]
        for me in range(PEGS):
            if t.role == DEALER:
                t.window[me * PEGS + them] -= counts_out * t.penalty[mine + me]
            elif mine + me + points >= t.need:
                t.window[me * PEGS + them] += t.bonus[theirs + them]


@kernel
def _mark_pegging_out(t: Throwing, race: Ints, mine: int, theirs: int) -> None:
    """The loser's pegs save a skunk only if they come first, which is another race."""
    need, their_need = t.need - mine, t.their_need - theirs
    bonus, penalty = t.bonus[theirs:], t.penalty[mine:]
    first = _first(race, need, their_need)
    they_are_late = _first(race, need, _to_line(bonus))
    i_am_late = 1 - _first(race, _to_line(penalty), their_need)
    for me in range(PEGS):
        lost = 0.0 - penalty[me] - i_am_late * (penalty[0] - penalty[me])
        for them in range(0 if me >= need else their_need, PEGS):
            won = 1.0 + bonus[them] + they_are_late * (bonus[0] - bonus[them])
            t.window[me * PEGS + them] = lost if me < need else won if them < their_need else first


@kernel
def _first(race: Ints, need: int, their_need: int) -> float:
    """If we would both peg this many, the chance that I do so first."""
    return race[need - 1, their_need - 1] / FIRST if max(need, their_need) <= RACE else 0.5


@kernel
def _to_line(bonus: Floats) -> int:
    """The pegs that take a player over a skunk line, or PEGS if it is no nearer than that."""
    pegs = 1
    while pegs < PEGS and bonus[pegs] == bonus[0]:
        pegs += 1
    return pegs

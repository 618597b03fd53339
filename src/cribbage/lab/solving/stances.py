"""Solves the play for one stance: what master expects of his opponent, and how he meets it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from cribbage.engine.compiler.jit import Floats, Ints
from cribbage.engine.kernels.graph import CERTAIN
from cribbage.engine.kernels.hands import DEALER, PONE
from cribbage.engine.kernels.mixing import WIDE
from cribbage.engine.tables import APPEALS, LEAN, to_chances
from cribbage.lab.fitting.habits import steps_of
from cribbage.lab.solving.goals import A_POINT
from cribbage.lab.solving.opponents import Kinds, players_of_habit
from cribbage.lab.solving.play import Play
from cribbage.lab.solving.policies import Layout
from cribbage.lab.solving.solver import OfHabit, Solver

EachRole: TypeAlias = Callable[[Callable[[int], Floats], Iterable[int]], Iterable[Floats]]

OF_HABIT, _KINDS = 0.26, Kinds(0.31, 0.04, 0.65, 0)
"""Of opponents in the even stance. More would win more, and be easier to exploit."""
_OTHERWISE, _OTHER_KINDS = 0.72, Kinds(0.15, 0.03, 0.5, 0.32)
"""In the other stances."""
_NEVER, _CLEARLY = 0.9, 0.1
"""A card that he never lays, and that the search puts clearly out of reach, needs no lean."""
_MOST_LEAN = 1.2
_LEAST_USE = 7e-8
"""A hand whose leans change fewer of his cards than this, as a share of a deal, has none."""


@dataclass(frozen=True)
class Solved:
    own: Floats
    """Master's policy, on the tree."""
    theirs: Floats
    """The opponent's."""
    appeals: Ints
    """That again, as `Tables` holds it."""


def solve_even(play: Play, start: Floats, rounds: int, each_role: EachRole) -> Solved:
    """Master is to gain what he safely can from players of habit. `start` is a sound policy."""
    tree, habits = play.tree, players_of_habit(play, start, _KINDS)

    def against_habits(role: int) -> Floats:
        return Solver(play, start, OfHabit(1 - role, habits, OF_HABIT)).improved(rounds)

    as_pone, as_dealer = each_role(against_habits, (PONE, DEALER))
    own = play.policy_from(np.where(tree.role == PONE, as_pone, as_dealer))
    theirs = play.policy_from(np.where(tree.role == PONE, as_dealer, as_pone))
    return Solved(own, theirs, _steps(tree, theirs, 1))


def solve_other(play: Play, start: Floats, rounds: int) -> Solved:
    """Master has no leans here, so his search simply answers a mixture of opponents."""
    tree, reach = play.tree, Solver(play, start).improved(rounds)
    own = play.policy_from(reach)
    theirs = (1 - _OTHERWISE) * reach + _OTHERWISE * players_of_habit(play, own, _OTHER_KINDS)
    return Solved(own, play.policy_from(theirs), _steps(tree.folded, tree.fold(theirs), 2))


def _steps(layout: Layout, policy: Floats, stride: int) -> Ints:
    """A longer stride along the scale makes a rougher table, and a smaller file."""
    return stride * steps_of(policy / layout.most(policy), APPEALS[::stride])


def leans(play: Play, solved: Solved) -> Ints:
    """`Tables.leans`. With them, a search that knows nothing more mixes as the solution does."""
    tree, true = play.tree, np.zeros_like(solved.own)
    for role, habit in ((PONE, (0.0, OF_HABIT)), (DEALER, (OF_HABIT, 0.0))):
        both = np.where(tree.role == role, solved.own, solved.theirs)
        true += play.sweep(role, both, habit).cards / (A_POINT * play.met(role, both).cards)
    short = 1 - np.sqrt(solved.own / tree.most(solved.own))  # The inverse of `readiness`.
    wanted = short * (WIDE + tree.most(true) - true)
    expected = to_chances(tree.graph, solved.appeals.copy())
    found = play.regrets(expected / np.float32(CERTAIN))

    lean = found - wanted
    lean -= tree.most(np.where(short == 0, lean, -np.inf).astype(np.float32))
    lean[(short > _NEVER) & (found > WIDE + _CLEARLY + tree.total(solved.own * found))] = 0
    unaided = tree.in_proportion(np.maximum(1 - found / WIDE, 0) ** 2)
    changed = tree.total(np.abs(unaided - solved.own)) * tree.total(play.share(solved.own))
    is_kept = (tree.graph.cards.min(axis=1) > 1)[tree.node] & (changed > _LEAST_USE)
    steps: Floats = is_kept * lean.clip(-_MOST_LEAN, _MOST_LEAN) / LEAN
    return np.rint(steps).astype(np.int8)

"""What every stage of a fit works with."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from cribbage.engine.kernels.hands import DEALER, KEPT, PONE
from cribbage.engine.tables import STANCES, STRETCHES
from cribbage.lab.fitting.graph import build_graph
from cribbage.lab.fitting.habits import counts_of, deal
from cribbage.lab.solving.tree import Tree
from cribbage.rules.variants import Variant

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Effort:
    discards: int = 3
    """Each learns the discards, then the play with those discards."""
    rounds: int = 36
    """Of the solver, in the even stance. Every other use of it has a share of this."""
    deals: int = 2_000_000
    trials: int = 24_000
    """Opposing hands that each keep is pegged against."""
    last_holes: tuple[int, int] = (4, 6)
    """[role]: the needs up to these are solved, and any greater one of pone's as if it were far."""
    stretches: int = len(STRETCHES) - 1
    """With both players further from home than this many, a deal is an ordinary one."""

    @property
    def steps(self) -> int:
        solved = (self.last_holes[PONE] + 1) * self.last_holes[DEALER] + 2
        return self.discards + 4 + 2 * len(STANCES) + solved + 2 * len(STRETCHES) ** 2


class Setting:
    def __init__(
        self,
        seed: int,
        effort: Effort,
        variant: Variant,
        pool: Executor,
        step_done: Callable[[], None],
    ) -> None:
        self.effort, self.step_done, self._pool = effort, step_done, pool
        self.counts = counts_of(variant)
        self.tree = Tree(build_graph(variant.kept, one_count=variant.one_count))
        rng = np.random.default_rng(seed)
        # Every score meets the same cards, so that luck mostly cancels between two of them.
        self.many, self.few = (deal(variant, effort.deals // n, rng) for n in (1, 10))
        self.dice = rng.random((effort.deals, 2 * KEPT), dtype=np.float32)

    def rounds(self, share: float) -> int:
        return max(round(share * self.effort.rounds), 1)

    def each(self, job: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """On all the cores."""
        results = []
        for result in self._pool.map(job, items):
            results.append(result)
            self.step_done()
        return results

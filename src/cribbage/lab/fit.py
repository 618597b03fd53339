"""Fits all of Quincy's tables from the rules and a seed."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cribbage.engine.tables import Tables
from cribbage.lab.fitting import near_the_end, ordinary
from cribbage.lab.fitting.setting import Effort, Setting
from cribbage.rules.variants import USUAL, Variant

__all__ = ["Effort", "fit"]


def fit(
    seed: int, effort: Effort, workers: int, step_done: Callable[[], None], variant: Variant = USUAL
) -> Tables:
    """The result does not depend on `workers`: they share no dice, and no sum."""
    with ThreadPoolExecutor(workers) as pool:
        setting = Setting(seed, effort, variant, pool, step_done)
        return near_the_end.learn(setting, ordinary.learn(setting))

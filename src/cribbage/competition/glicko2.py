"""The Glicko-2 rating system, by the steps in Mark Glickman's "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_TOLERANCE = 0.000001


class Rating(NamedTuple):
    rating: float
    deviation: float
    volatility: float


class Result(NamedTuple):
    """One game, against an opponent of this rating and deviation."""

    rating: float
    deviation: float
    won: bool


def after_period(player: Rating, results: Sequence[Result], tau: float) -> Rating:
    """There must be at least one result."""
    information = surprise = 0.0
    for result in results:
        weight = 1 / sqrt(1 + 3 * (result.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (player.rating - result.rating) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (result.won - expected)
    variance = (player.deviation / _SCALE) ** 2
    volatility = _volatility(player.volatility, variance, information, surprise, tau)
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(player.rating + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)


def after_rest(player: Rating, periods: float) -> Rating:
    grown = sqrt(player.deviation**2 + periods * (player.volatility * _SCALE) ** 2)
    return player._replace(deviation=grown)


def _volatility(
    before: float, variance: float, information: float, surprise: float, tau: float
) -> float:
    """Step 5, which finds the root of `f` by the Illinois method."""
    start, spread, change = log(before**2), variance + 1 / information, surprise / information

    def f(x: float) -> float:
        pull = exp(x) * (change**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / tau**2

    a, b = start, log(change**2 - spread) if change**2 > spread else start - tau
    while change**2 <= spread and f(b) < 0:
        b -= tau
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)

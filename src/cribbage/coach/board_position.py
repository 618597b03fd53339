"""Whether to play on or off, and the chance to win from every score. Both load the engine."""

from typing import Literal, NamedTuple

from cribbage.engine.analysis import deal_chance
from cribbage.engine.position import LEFT, ME
from cribbage.rules.variants import USUAL, Variant

_TRADE = 2
_WORTH_A_WORD = 0.003
"""In chances to win, for two points each."""
_WORDS = {
    "on": "play on. Take points, even if you give some back.",
    "off": "play off. Give nothing away, even if you peg less.",
    "even": "simply play for the most points.",
}


class Stance(NamedTuple):
    lean: Literal["on", "off", "even"]
    win: float
    words: str


def stance(variant: Variant, scores: tuple[int, ...], dealer: int) -> Stance:
    """Play on if it would help you for everyone to be a little further along."""

    def chance(moved: int) -> float:
        step = max(-min(scores), min(moved, variant.target - 1 - max(scores)))
        return deal_chance(tuple(score + step for score in scores), dealer, variant)

    gain = (chance(_TRADE) - chance(-_TRADE)) / 2
    lean: Literal["on", "off", "even"] = "even"
    if abs(gain) >= _WORTH_A_WORD:
        lean = "on" if gain > 0 else "off"
    return Stance(lean, chance(0), f"From this score, {_WORDS[lean]}")


def chances(*, as_dealer: bool) -> tuple[tuple[int, ...], ...]:
    """[my score][theirs]: the chance to win the usual game before the deal, in thousandths."""
    holes, dealer = range(USUAL.target), ME if as_dealer else LEFT
    return tuple(
        tuple(round(1000 * deal_chance((mine, theirs), dealer)) for theirs in holes)
        for mine in holes
    )

"""Takes the optimism out of master's chances, so that they hold between equals.

The search expects an opponent who sometimes errs, and who does not count the very pegs that each
needs. That is a good way to choose, but it promises too much, and most of all near home. The
amounts are those that `benchmarks/engine_calibration.py` asks for.
"""

from cribbage.engine.position import LEFT, Position

_NEAR = 30
"""With this many holes left between the two, half of each amount applies."""
_AT_A_DISCARD, _AT_A_CARD = 1.2, 1.6
"""The odds of winning are overstated by these factors."""
_TOO_SURE = 0.09
"""And their logarithm by this share."""


def tempered(win: float, value: float, position: Position) -> tuple[float, float]:
    """Keeps the order of the wins, whatever is certain, and what the stakes add."""
    if not position.holds(LEFT):
        return win, value
    share = 1 / (1 + (sum(position.needs) / _NEAR) ** 2)
    overstated = (_AT_A_DISCARD if position.discarding else _AT_A_CARD) ** share
    wins, losses = (part ** (1 - _TOO_SURE * share) for part in (win, 1 - win))
    stated = float(wins / (wins + overstated * losses))
    return stated, stated + (value - win)

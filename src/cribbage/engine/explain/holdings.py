"""What is in the cards kept, by the names that players have for it."""

from collections import Counter
from collections.abc import Sequence

from cribbage.engine.explain.words import listed
from cribbage.rules.cards import Card
from cribbage.rules.scoring import score_before_cut
from cribbage.rules.variants import GameName

_HOW_MANY = {1: "a", 2: "two", 3: "three", 4: "four"}
_OF_A_KIND = {1: "a pair", 2: "two pairs", 3: "three of a kind", 6: "four of a kind"}


def in_the_hand(keep: Sequence[Card], game: GameName) -> str:
    """`a double run, 8 for certain`, or `no points for certain`."""
    score = score_before_cut(keep, game=game)
    kinds = Counter(line.kind for line in score.lines)
    parts = []
    if kinds["run"] == 2:
        parts.append("a double run")
    elif kinds["run"]:
        (run,) = (line for line in score.lines if line.kind == "run")
        parts.append(f"a run of {_HOW_MANY[run.points]}")
    if kinds["pair"] and kinds["run"] < 2:
        parts.append(_OF_A_KIND[kinds["pair"]])
    if fifteens := kinds["fifteen"]:
        parts.append(f"{_HOW_MANY[fifteens]} fifteen{'s' * (fifteens > 1)}")
    if kinds["flush"]:
        parts.append("a flush")
    sure = for_certain(keep, game)
    return f"{listed(parts)}, {sure}" if parts else sure


def for_certain(keep: Sequence[Card], game: GameName) -> str:
    return f"{score_before_cut(keep, game=game).total or 'no points'} for certain"

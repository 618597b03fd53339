from random import Random

import pytest

from cribbage import parse_cards
from cribbage.coach.drill import Drill, find, new_drill


def finding(five, kind, picked, crib=False):
    *hand, starter = parse_cards(five)
    return find(Drill(tuple(hand), starter, crib), kind, tuple(parse_cards(picked)))


def test_every_combination_of_a_drill_can_be_found():
    rng, kinds = Random(1), set()
    for drill in (new_drill(rng) for _ in range(200)):
        for line in drill.score.lines:
            assert find(drill, line.kind, line.cards[::-1]).lines == (line,)
            kinds.add(line.kind)
    assert kinds == {"fifteen", "pair", "run", "flush", "nobs"}


def test_three_of_a_kind_is_three_pairs_and_nobs_may_be_shown_with_the_starter():
    assert len(finding("5C 5D 5H JS 5S", "pair", "5C 5D 5S").lines) == 3
    assert len(finding("5C 5D 5H JS 5S", "nobs", "JS 5S").lines) == 1


@pytest.mark.parametrize(
    ("five", "kind", "picked", "crib", "why"),
    [
        ("4C 5D 6H 7S KS", "fifteen", "4C KS", False, "adds up to 14"),
        ("4C 5D 6H 7S KS", "run", "4C 5D 6H", False, "longer run"),
        ("4C 5D 6H 6S KS", "run", "4C 5D 6H 6S", False, "each run by itself"),
        ("QC KD AH 6S 9S", "run", "QC KD AH", False, "ace is always low"),
        ("4C 4D 6H 6S KS", "pair", "4C 4D 6H 6S", False, "same rank"),
        ("2H 4H 6H 8H QS", "flush", "2H 4H 6H 8H", True, "all five"),
        ("2H 4H 6H 8H QH", "flush", "2H 4H 6H 8H", False, "more to that flush"),
        ("2H 4H 6H 8S QH", "flush", "2H 4H 6H QH", False, "all four cards in the hand"),
        ("2C 4D 6H 8S JH", "nobs", "JH", False, "never his nobs"),
    ],
)
def test_a_wrong_claim_is_told_why(five, kind, picked, crib, why):
    found = finding(five, kind, picked, crib)
    assert found.lines == ()
    assert why in found.why_not

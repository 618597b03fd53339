import json
from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations, product
from pathlib import Path

import pytest

from cribbage import BadCards, Card, parse_cards, score_hand, score_play
from cribbage.rules.cards import RANKS, SUITS

PUBLISHED = json.loads((Path(__file__).parents[1] / "data/score-frequencies.json").read_text())


def counted(text, crib=False):
    *hand, starter = parse_cards(text)
    return score_hand(hand, starter, crib=crib)


@pytest.mark.parametrize(
    ("cards", "hand", "crib"),
    [
        ("2C 4D 6H 8S JH", 0, 0),
        ("2H 4H 6H 8S QH", 0, 0),
        ("2H 4H 6H 8H QS", 4, 0),
        ("2H 4H 6H 8H QH", 5, 5),
        ("AC 2D 6H TS QC", 0, 0),
        ("5C 5D 5H JS 5S", 29, 29),
        ("5C 5D 5H 5S JS", 28, 28),
        ("QC KD AH 2S 7C", 0, 0),
        ("2C 4D 6H JS 8S", 1, 1),
        ("4C 4D 5H 6S 6C", 24, 24),
        ("9C TD JH QS KC", 5, 5),
        ("5 5 5 J 5", 28, 28),
        ("2 4 6 8 Q", 0, 0),
    ],
)
def test_a_hand_and_a_crib(cards, hand, crib):
    assert (counted(cards).total, counted(cards, crib=True).total) == (hand, crib)


def test_each_combination_is_a_line_of_its_own():
    lines = [(x.kind, " ".join(x.cards), x.points) for x in counted("JH TH 9H 5H TS").lines]
    assert lines == [
        ("fifteen", "5H TH", 2),
        ("fifteen", "5H TS", 2),
        ("fifteen", "5H JH", 2),
        ("pair", "TH TS", 2),
        ("run", "9H TH JH", 3),
        ("run", "9H TS JH", 3),
        ("flush", "5H 9H TH JH", 4),
    ]


@pytest.mark.full
def test_all_12_994_800_hands_and_cribs_match_the_published_counts():
    # Suits matter only by which cards share the starter's, and whether the four match. So the
    # starter is a club, standing for four, and one hand is scored for each such pattern.
    found = {"hand": Counter(), "crib": Counter()}
    for ranks in combinations_with_replacement(RANKS, 4):
        groups = [
            [tuple(Card(rank + suit) for suit in suits) for suits in combinations(SUITS, times)]
            for rank, times in Counter(ranks).items()
        ]
        patterns = {}
        for parts in product(*groups):
            hand = sum(parts, ())
            key = (tuple(c for c in hand if c.suit == "C"), len({c.suit for c in hand}) == 1)
            patterns.setdefault(key, [hand, 0])[1] += 4
        for (hand, ways), rank in product(patterns.values(), RANKS):
            if rank + "C" not in hand:
                for kind in found:
                    found[kind][score_hand(hand, Card(rank + "C"), kind == "crib").total] += ways
    for kind, counts in found.items():
        assert counts.total() == 12_994_800
        assert [counts[points] for points in range(30)] == PUBLISHED[kind]["counts"]


@pytest.mark.parametrize(
    ("pile", "points", "kinds"),
    [
        ("6D", 0, []),
        ("6D 5S", 0, []),
        ("6D 5S 6C", 0, []),
        ("6D 5S 6C 5C", 0, []),
        ("4C 6D 5H", 5, ["fifteen", "run"]),
        ("KS 9C 4D 5S 3H", 5, ["run", "thirty_one"]),
        ("KC QH 9D 2C", 2, ["thirty_one"]),
        ("KC QH", 0, []),
        ("5C 5D 5H", 8, ["fifteen", "pair_royal"]),
        ("3C 7C 7D 7H 7S", 14, ["double_pair_royal", "thirty_one"]),
        ("4C 3D 4H 4S", 4, ["fifteen", "pair"]),
        ("2C 3D 3H 4S", 0, []),
        ("4C 2D 3H 4S", 3, ["run"]),
        ("QC KD AH", 0, []),
        ("7C AD 6H 2S 5C 3D 4H", 7, ["run"]),
    ],
)
def test_the_last_card_of_a_pile(pile, points, kinds):
    score = score_play(parse_cards(pile))
    assert (score.total, [line.kind for line in score.lines]) == (points, kinds)


def test_a_run_may_be_laid_in_any_order():
    assert {score_play(order).total for order in permutations(parse_cards("3C 4D 5H 6S"))} == {4}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: score_hand(["5C", "5D", "5H"], "5S"), "4 cards"),
        (lambda: score_hand(["5C", "5D", "5H", "JS"], "5C"), "5C appears twice"),
        (lambda: score_hand(["5C", "5D", "5H", "ZZ"], "5S"), "'ZZ'"),
        (lambda: score_play(["KC", "QC", "JC", "2C"]), "make 32"),
    ],
)
def test_impossible_cards_are_refused(call, cause):
    with pytest.raises(BadCards, match=cause):
        call()

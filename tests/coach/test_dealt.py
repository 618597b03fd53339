from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from cribbage.coach import dealt
from cribbage.rules.cards import DECK, RANKS, Card
from cribbage.rules.state import Deal


@pytest.mark.full
def test_the_best_hands_mean_and_variance_are_those_of_every_possible_deal():
    ranks, ways = list(map(Card, RANKS)), Counter()
    for six in combinations_with_replacement(ranks, 6):
        held = Counter(six)
        hands = prod(comb(4, times) for times in held.values())
        for starter in ranks:
            if hands and held[starter] < 4:
                ways[dealt.best_hand(six, starter)] += hands * (4 - held[starter])
    assert ways.total() == comb(52, 6) * 46
    mean = sum(points * n for points, n in ways.items()) / ways.total()
    variance = sum((points - mean) ** 2 * n for points, n in ways.items()) / ways.total()
    assert (mean, variance) == pytest.approx((dealt.BEST_HAND_MEAN, dealt.BEST_HAND_VARIANCE))


def tallies(rng, deals, discard, stack=lambda cards: None):
    drawn = {}
    for _ in range(deals):
        cards = rng.sample(DECK, 13)
        stack(cards)
        hands, dealer = (tuple(cards[:6]), tuple(cards[6:12])), rng.randrange(2)
        deal = Deal(dealer, hands, cards[12], 0, discards=(discard(hands[0]), ()))
        for draw in dealt.draws(deal, 0, first=True):
            drawn.setdefault(draw.measure, []).append(draw[1:])
    return {
        measure: dealt.tally(measure, len(rows), *map(sum, zip(*rows, strict=True)))
        for measure, rows in drawn.items()
    }


def within(tally):
    return tally.low <= tally.seen <= tally.high


def test_a_fair_deck_stays_in_range_about_99_times_in_100():
    rng = Random(1)
    found = [t for _ in range(300) for t in tallies(rng, 10, lambda six: six[:2]).values()]
    assert sum(map(within, found)) / len(found) > 0.985


@pytest.mark.parametrize("order", [1, -1], ids=["keeps fives", "throws fives"])
def test_good_or_bad_play_does_not_look_like_luck(order):
    def discard(six):
        return tuple(sorted(six, key=lambda card: order * (card.pips in (5, 10)))[:2])

    assert all(map(within, tallies(Random(2), 1500, discard).values()))


def test_a_deck_that_slips_in_fives_is_shown_up():
    def stack(cards):
        if "5H" not in cards:
            cards[5] = Card("5H")

    found = tallies(Random(3), 100, lambda six: six[:2], stack)
    assert found["fives"].seen > found["fives"].high

from collections import Counter
from hashlib import sha256
from math import sqrt

import pytest

from cribbage.rules.actions import Cut
from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import apply, replay, start
from cribbage.rules.shuffle import Shuffle, Stacked, _below
from cribbage.rules.view import view

VALUES = ("c0ffee", "")


def is_even(counts, cells):
    """Chi-square within four standard deviations, either way."""
    expected = counts.total() / cells
    chi = sum((n - expected) ** 2 for n in counts.values()) / expected
    chi += (cells - len(counts)) * expected
    return abs(chi - (cells - 1)) < 4 * sqrt(2 * (cells - 1))


def test_every_card_is_as_likely_in_every_place():
    places, pairs, cuts = [Counter() for _ in range(13)], Counter(), Counter()
    for number in range(20_000):
        shuffle = Shuffle(f"{number // 10:064x}")
        dealing = shuffle.deal(VALUES, number % 10 + 1, 1)
        cards = (*dealing.hands[0], *dealing.hands[1], dealing.starter)
        for place, card in zip(places, cards, strict=True):
            place[card] += 1
        pairs[dealing.hands[0][0], dealing.starter] += 1
        cuts[shuffle.cut(VALUES, number % 10 + 1)] += 1
    assert all(is_even(place, 52) for place in places)
    assert is_even(pairs, 52 * 51)
    assert is_even(cuts, 52 * 51)


def test_the_measure_of_evenness_catches_a_slight_bias():
    assert not is_even(Counter({card: 385 + 100 * (card.rank == 5) for card in DECK}), 52)


@pytest.mark.parametrize("limit", range(2, 53))
def test_no_number_is_favoured_by_the_bytes(limit):
    stream = iter([*range(256), 0])
    picks = Counter(_below(limit, stream) for _ in range(256 - 256 % limit))
    assert set(picks.values()) == {256 // limit}


def test_the_procedure_never_changes():
    shuffle = Shuffle("00" * 32)
    assert shuffle.fingerprint == sha256(b"0" * 64).hexdigest()
    assert shuffle.cut(VALUES, 1) == ("JD", "JC")
    dealing = shuffle.deal(VALUES, 1, 1)
    assert [" ".join(hand) for hand in dealing.hands] == ["QH 7D 9S QS AS JC", "TD 6S 3C JD 3H AH"]
    assert dealing.starter == "5S"
    assert shuffle.deal(VALUES, 1, 0).hands == dealing.hands[::-1]


def test_each_players_value_changes_the_cards():
    deals = {Shuffle("ab").deal(v, 1, 0) for v in [("", ""), ("1", ""), ("", "1"), ("1", "1")]}
    assert len(deals) == 4


def test_low_cut_deals_and_a_tie_is_cut_again_without_new_values():
    seven, other_seven, king, ace = (DECK[n] for n in (24, 25, 51, 0))
    dealing = Shuffle("ab").deal(VALUES, 1, 1)
    game = start(Stacked((dealing,), cuts=((seven, other_seven), (king, ace))))
    game, steps = apply(game, 0, Cut("aa"))
    assert (steps[0].event.kind, view(game, 0).cut) == ("has_cut", None)
    game, _ = apply(game, 1, Cut("bb"))
    assert (view(game, 0).cut, view(game, 0).move) == (("7C", "7D"), "cut")
    game = replay(game, [(1, Cut("cc")), (0, Cut("dd"))])
    assert (game.deal.dealer, game.values) == (1, ("aa", "bb"))


@pytest.mark.parametrize("value", ["a:b", "AB", "a" * 65, "a\n"])
def test_a_value_is_plain_hex(value):
    with pytest.raises(IllegalAction, match="hex"):
        apply(start(Shuffle("ab")), 0, Cut(value))

import copy
import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage import BadCards, Card, parse_cards
from cribbage.rules.cards import DECK


@pytest.mark.parametrize(
    "typed",
    [
        "TS AC 5H JD",
        "10s 1c 5h jd",
        "10S,1C, 5H,JD",
        "ts-ac-5h-jd",
        "TS+AC|5H + JD",
        "10S1C5HJD",
        "10♠ A♣ 5♥ J♦",
        "10♤A♧5♡J♢",
        "10♠️ A♣️ 5♥️ J♦️",
        "10 ♠️ A ♣️ 5 ❤️ J ♦️",
        "\ufeff TS\u00a0AC\t5H\u2013JD\r\n",
        "0S AC 5H JD",
        "♠10 ♣A ♥5 ♦J",
        "🂪🃑🂵🃋",
        "Ten of Spades, ace of clubs, 5 hearts and the jack of diamonds.",
        "TS | AC 5H JD",
        "cut TS, hand [AC, 5H, JD]",
        "１０Ｓ ＡＣ ５Ｈ ＪＤ",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert parse_cards(typed) == ["TS", "AC", "5H", "JD"]


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [("5 5 5 J 5", "555J5"), ("555j5", "555J5"), ("10101 5 a", "TTA5A"), ("12345", "A2345")],
)
def test_ranks_alone_have_no_suit(typed, ranks):
    assert [(card, card.suit) for card in parse_cards(typed)] == [(rank, None) for rank in ranks]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5H 5h", "5H appears twice"),
        ("AC 1♣", "AC appears twice"),
        ("55555", "5 appears five times"),
        ("5H 5X", "'5X' is not a card"),
        ("11H", "'11H' is not a card"),
        ("5 5 12 4", "'12' is not a card"),
        ("20S", "'20S' is not a card"),
        ("5 x", "'x' is not a card here"),
        ("H", "'H' is not a card"),
        ("5H 6", "6 has no suit"),
    ],
)
def test_a_bad_card_is_named(typed, cause):
    with pytest.raises(BadCards, match=cause):
        parse_cards(typed)


@given(st.text() | st.text("0123456789TJQKAcdhs♥\ufe0f ,-"))
def test_junk_is_refused_or_read_as_cards_that_read_back(typed):
    with suppress(BadCards):
        cards = parse_cards(typed)
        assert all(isinstance(card, Card) for card in cards)
        assert parse_cards(" ".join(cards)) == cards


def test_a_card_is_one_unchangeable_thing():
    assert all(pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card for card in DECK)
    with pytest.raises(AttributeError):
        Card("5H").rank = 6

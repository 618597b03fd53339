from contextlib import suppress
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cribbage import BadCards, parse_cards, score_hand
from cribbage.rules.cards import DECK
from cribbage.rules.parsing.hands import NO_SUITS, hand_to_count, hand_to_throw_from
from cribbage.rules.scoring import mean_over_starters, score_before_cut
from cribbage.rules.variants import FIVE_CARD


def total(text):
    typed = hand_to_count(text)
    return score_hand(typed.hand, typed.starter, typed.crib).total


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("TD+6S,9S,TS,JS", 14),
        ("A-2-3-4 cut 5", 7),
        ("4-4-4-3 with 3", 12),
        ("4-4-4-3 with a 3", 12),
        ("a 2 3 4, and the cut is a five", 7),
        ("5 with a 2 3 4", 7),
        ("6, 7, 8, 8 and 9.", 16),
        ("5-6-7-10 (8)", 8),
        ("[4D,4S,7D,8C]+TD", 6),
        ("Qh 0c 9s 3d 5d", 4),
        ("10, King, 2, Ace, 3", 7),
        ("5-6-7-J♥ 8♥", 9),
        ("2H 4H 6H 8H KS", 4),
        ("crib: 2H 4H 6H 8H KS", 0),
        ("2H 4H 6H 8H KS (crib)", 0),
    ],
)
def test_hands_from_forums_and_logs(text, points):
    assert total(text) == points


@pytest.mark.parametrize(
    "text",
    [
        "5S | 5H 5D 5C JS",
        "5S+5H|5D|5C|JS",
        "5S: 5H 5D 5C JS",
        "5S - 5H 5D 5C JS",
        "5S, 5H 5D 5C JS",
        "5S\n5H 5D 5C JS",
        "5S 5H-5D-5C-JS",
        "5S 5H5D5CJS",
        "5S / 5H, 5D, 5C and JS",
        "5S with 5H 5D 5C JS",
        "(5S) 5H 5D 5C JS",
        "5H 5D [5S] 5C JS",
        "5H 5D | 5S | 5C JS",
        "5H 5D 5S (cut) 5C JS",
        "5H 5D 5C 5S (starter) JS",
        "cut 5S 5H 5D 5C JS",
        "5S cut, 5H 5D 5C JS",
        "5S cut: 5H 5D 5C JS",
        "Starter: 5S. Hand: 5H 5D 5C JS",
        "Hand: 5H 5D 5C JS, cut card: 5S",
        '{"starter": "5S", "hand": ["5H", "5D", "5C", "JS"]}',
        '["5S", ["5H", "5D", "5C", "JS"]]',
        '["5H","5D","5C","JS","5S"]',
        "[5H] [5D] [5C] [JS] [5S]",
        "5H | 5D | 5C | JS | 5S",
        "5H,5D 5C JS 5S",
        "🂵 🃅 🃕 🂫 🂥",
        "♥5 ♦5 ♣5 ♠J ♠5",
        "♥ 5 ♦ 5 ♣ 5 ♠ J ♠ 5",
        "five of hearts, five of diamonds, five of clubs, the jack of spades and 5 of spades",
    ],
)
def test_the_starter_is_found_wherever_it_stands(text):
    assert hand_to_count(text).cards == ("5H", "5D", "5C", "JS", "5S")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("5S | 5H 5D 5C | JS", "the starter could be 5S or JS"),
        ("5H 5S cut JS 5D 5C", "the starter could be 5S or JS"),
        ("(5S) 5H 5D 5C (JS)", "the starter could be 5S or JS"),
        ("5H 5D crib 5C JS 5S", '"crib" stands among the cards'),
        ("two 5s two 6s 7", "'two 5s' is unclear"),
        ("5x3 J 4", "'5x3' is unclear"),
        ("5 ♥5 ♦5 ♣J ♠5 ♠", "'♠' is not a card"),
        ("J Q x 2 3 x", "say which of 10, J, Q and K"),
        ("🂬 5H 5D 5C JS", "is not a card"),
    ],
)
def test_what_is_unclear_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadCards, match=cause):
        hand_to_count(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("5H 5D 5C JS 5S", []),
        ("5H 5D 5C JS | 5S", []),
        ("555J5", [NO_SUITS]),
        ("5S | 5H 5D 5C JS", ["5 of spades was taken as the starter"]),
        ("5S,5H 5D 5C JS", ["last card was taken as the starter"]),
        ("5S  5H 5D 5C JS", ["last card was taken as the starter"]),
        ("5-6-7-J♥ 8♥", ["no flush was counted"]),
        ("5H 6H 7H JH 8", ["not counted in a flush", "His nobs"]),
        ("crib 2H 4H 6H 8H KS", ["counted as a crib"]),
        ("5 5 5 x K", ["x was taken as a 10", NO_SUITS]),
    ],
)
def test_whatever_was_assumed_is_said(text, said):
    notes = hand_to_count(text).notes
    assert len(notes) == len(said)
    assert all(part in note for part, note in zip(said, notes, strict=True))


@pytest.mark.parametrize(
    ("text", "cards"),
    [("A-2-3-4-x-x", "A234KT"), ("8 9 x 2 3 4", "89K234"), ("J Q 9 9 2 3", "JQ9923")],
)
def test_an_x_pairs_and_runs_with_nothing(text, cards):
    assert "".join(hand_to_throw_from(text).hand) == cards


def test_a_throw_is_ranked_with_every_suit_or_none():
    typed = hand_to_throw_from("5H 5 JS 2 3 9")
    assert (typed.hand, "Only some" in typed.notes[0]) == (tuple("55J239"), True)
    with pytest.raises(BadCards, match="only the six cards dealt"):
        hand_to_throw_from("5H 5D JS 2C 3C cut 9D")


@pytest.mark.parametrize(
    "text", ["5H 5D JS 5S", "5s | 5h 5d js", "5H,5D,JS cut 5S", "(5♠) 5♥ 5♦ J♠", "5h5djs with 5s"]
)
def test_a_five_card_hand_is_three_and_a_starter(text):
    typed = hand_to_count(text, FIVE_CARD)
    assert (typed.hand, typed.starter) == (("5H", "5D", "JS"), "5S")


def test_a_five_card_crib_is_still_four():
    assert hand_to_count("crib 5 5 5 J", FIVE_CARD).starter is None
    assert hand_to_count("5 5 5 J 2", FIVE_CARD, crib=True).starter == "2"
    with pytest.raises(BadCards, match="after the other three"):
        hand_to_count("(2H) 4H 6H (8S)", FIVE_CARD)


def test_four_cards_are_a_hand_before_the_cut_unless_one_is_the_starter():
    assert hand_to_count("5, 5, 5 and J").starter is None
    assert hand_to_count("5 5 5 cut J").starter == "J"
    assert score_before_cut(parse_cards("555J")).total == 14
    flush = parse_cards("2H 4H 6H 8H")
    assert (score_before_cut(flush).total, score_before_cut(flush, crib=True).total) == (4, 0)


def test_the_mean_is_over_the_48_unseen_cards():
    # 12 tens but jacks add 6, 3 jacks add 8, and the last 5 adds 14.
    assert mean_over_starters(parse_cards("555J")) == pytest.approx(14 + (72 + 24 + 14) / 48)
    hand = parse_cards("5H 6H 7H JH")
    each = [score_hand(hand, card).total for card in DECK if card not in hand]
    assert mean_over_starters(hand) == pytest.approx(mean(each))


PIECES = ["5", "J", "x", "10", "h", "♠", "ace", "cut", "with", "a", "of", "crib", *" -,|():"]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["", " "]))
def test_junk_is_refused_or_read(pieces, joint):
    for read in (hand_to_count, hand_to_throw_from):
        with suppress(BadCards):
            cards = read(joint.join(pieces)).cards
            assert hand_to_count(" ".join(cards)).cards == cards

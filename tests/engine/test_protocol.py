import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import CribbageError
from cribbage.engine.analysis import rank_plays
from cribbage.engine.position import Laid, Position
from cribbage.engine.protocol import read_request, write_request
from cribbage.rules.cards import DECK
from cribbage.rules.variants import USUAL, VARIANTS
from tests.engine.positions import met_in_games

PLAY = {
    "ask": "play",
    "dealer": True,
    "scores": [0, 0],
    "hand": ["5H", "5D", "JS", "9D"],
    "discards": ["2C", "3C"],
    "starter": "7S",
    "plays": [{"by": "opponent", "card": "KH"}],
    "pile": ["KH"],
}


def laid(text):
    return [dict(zip(("by", "card"), play.split(), strict=True)) for play in text.split(",")]


PARTNERS = {
    "game": "partners",
    "dealt_by": "partner",
    "dealer": False,
    "discards": ["2C"],
    "plays": laid("right KH"),
}
FIVE_CARD = {"game": "five-card", "hand": ["5H", "5D", "JS"]}


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_position_of_a_real_game_survives_the_round_trip(variant):
    for position in met_in_games(12 if variant == USUAL else 2, variant):
        assert read_request(write_request(position)) == (position, ())
    for_stakes = replace(position, stakes=(1, 2, 3))
    assert read_request(write_request(for_stakes)) == (for_stakes, ())


def test_a_request_for_the_usual_game_has_none_of_the_other_games_keys():
    line = json.dumps(PLAY)
    assert write_request(read_request(line)[0]) == line


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ask": "cut"}, 'ask: expected "discard" or "play"'),
        ({"dealer": 1}, "dealer: expected true or false"),
        ({"scores": [121, 0]}, "a score is from 0 to 120"),
        ({"scores": [True, 0]}, "scores: expected a whole number"),
        ({"scores": [0]}, "scores: expected two entries"),
        ({"hand": 5}, "hand: expected a list"),
        ({"hand": ["5H", "5D", "JS", "9"]}, "hand: 9 has no suit"),
        ({"hand": ["5H", "5D", "JS", "KH"]}, "KH appears twice"),
        ({"hand": ["5H", "5D", "JS"]}, "must make 4 cards, not 3"),
        ({"ask": "discard"}, "need 6 cards, but read 4"),
        ({"discards": ["2C"]}, "2 cards, not 1"),
        ({"starter": None}, '"starter" is missing'),
        ({"plays": [{"by": "you", "card": "KH"}]}, '"me" or "opponent"'),
        ({"pile": []}, r'"pile" should be \[KH\]'),
        ({"dealer": False}, "KH would be laid out of turn"),
        ({"plays": [], "pile": []}, "out of turn"),
        ({"game": "seven-card"}, 'game: expected "six-card" or'),
        ({"dealt_by": "opponent"}, '"dealer" is true, but "dealt_by" is "opponent"'),
        ({"dealt_by": "left"}, 'dealt_by: expected "me" or "opponent"'),
        ({"target": 61, "scores": [61, 0]}, "a score is from 0 to 60"),
        ({"stakes": [1, 2]}, "stakes: expected a win, a skunk and a double skunk"),
        ({"stakes": [0, 2, 3]}, "stakes: each is from 1"),
        ({"stakes": [1, 3, 2]}, "no less than the one before"),
        (FIVE_CARD | {"target": 121}, "target: five-card is played to 61"),
        (
            FIVE_CARD | {"hand": ["5H", "5D"], "plays": laid("opponent KH,me JS,opponent QH")},
            "play 3: QH ends the count, and five-card has only one",
        ),
        (PARTNERS | {"game": "three-hand"}, 'dealt_by: expected "me" or "left" or "right"'),
        (PARTNERS | {"game": "three-hand", "dealt_by": "left"}, "scores: expected three entries"),
        (PARTNERS | {"dealt_by": None}, '"dealt_by" is missing'),
        (PARTNERS | {"discards": ["2C", "3C"]}, "must hold 1 card, not 2"),
        (PARTNERS | {"plays": laid("right KH,left 4H")}, "play 2: 4H would be laid out of turn"),
        (
            PARTNERS | {"dealt_by": "me", "dealer": True, "plays": laid("left KH,right 4H")},
            "play 2: 4H would be laid out of turn, as my partner must have had a card",
        ),
    ],
)
def test_a_bad_request_has_its_cause_named(change, cause):
    with pytest.raises(CribbageError, match=cause):
        read_request(json.dumps(PLAY | change))


def test_a_go_is_refused_when_too_few_high_cards_are_left_for_it():
    plays = laid("right KH,me 2C,left KD,partner QH,right QD")
    mine = {"hand": ["TC", "TD", "TH"], "discards": ["TS"], "plays": plays, "pile": ["QH", "QD"]}
    # All said go at 22, so their eight hidden cards count ten each.
    assert read_request(json.dumps(PLAY | PARTNERS | mine))
    with pytest.raises(CribbageError, match="play 3: too few high cards are left"):
        read_request(json.dumps(PLAY | PARTNERS | mine | {"starter": "JS"}))


def test_a_key_that_is_passed_over_draws_a_warning():
    plays = [PLAY["plays"][0] | {"points": 0}]
    assert read_request(json.dumps(PLAY | {"colour": 61, "plays": plays}))[1] == (
        'the key "colour" was passed over',
        'play 1: the key "points" was passed over',
    )


@pytest.mark.parametrize("line", ["", "[]", "{", "[" * 100_000, "{}", "9" * 5000])
def test_junk_is_refused(line):
    with pytest.raises(CribbageError, match=r"JSON object|missing"):
        read_request(line)


@settings(max_examples=300)
@given(st.randoms(use_true_random=True), st.lists(st.booleans(), max_size=7), st.booleans())
def test_any_deal_that_is_accepted_can_be_searched(rng, turns, dealer):
    deck = rng.sample(DECK, 15)
    plays = tuple(Laid(int(not mine), deck.pop()) for mine in turns)
    hand = tuple(deck[3 : 7 - sum(turns)])
    for restart in range(len(plays) + 1):
        pile = tuple(laid.card for laid in plays[restart:])
        position = Position(
            int(not dealer), (118, 119), hand, tuple(deck[:2]), deck[2], plays, pile
        )
        accepted = None
        with suppress(CribbageError):
            accepted, _ = read_request(write_request(position))
        if accepted:
            assert all(0 <= option.win <= 1 for option in rank_plays(accepted))

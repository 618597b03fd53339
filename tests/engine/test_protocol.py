import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import CribbageError
from cribbage.engine.analysis import rank_plays
from cribbage.engine.position import Laid, Position
from cribbage.engine.protocol import read_request, write_request
from cribbage.rules.cards import DECK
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


def test_every_position_of_a_real_game_survives_the_round_trip():
    for position in met_in_games(12):
        assert read_request(write_request(position)) == (position, ())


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
    ],
)
def test_a_bad_request_has_its_cause_named(change, cause):
    with pytest.raises(CribbageError, match=cause):
        read_request(json.dumps(PLAY | change))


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

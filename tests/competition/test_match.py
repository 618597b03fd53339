from dataclasses import replace

import pytest

from cribbage import CribbageError
from cribbage.competition.match import Match, MatchLength, begin, next_dealer
from cribbage.competition.stored import read_match, read_terms, write_match, write_terms
from cribbage.competition.terms import Terms
from cribbage.rules.game import start
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules, Result
from cribbage.rules.variants import PARTNERS, THREE_HAND, USUAL


def won_by(side, skunk="none", sides=2, ending="pegged_out"):
    return Result(side, tuple("none" if s == side else skunk for s in range(sides)), ending)


def after(kind, length, *results):
    match = begin(MatchLength(kind, length), len(results[0].skunks))
    for result in results:
        assert not match.is_over
        match = match.after(result)
    return match.tally, match.winner


def test_in_the_best_of_so_many_a_skunk_is_one_win():
    assert after("best_of", 3, won_by(0, "double")) == ((1, 0), None)
    assert after("best_of", 3, won_by(0), won_by(1), won_by(1, "skunk")) == ((1, 2), 1)
    assert after("best_of", 7, *[won_by(0)] * 4) == ((4, 0), 0)


def test_with_three_sides_the_best_of_3_is_the_first_to_2():
    results = [won_by(side, sides=3) for side in (0, 1, 2, 1)]
    assert after("best_of", 3, *results) == ((1, 2, 1), 1)


def test_in_a_race_a_win_is_1_a_skunk_2_and_a_double_skunk_3():
    results = won_by(0), won_by(1, "double"), won_by(0, "skunk"), won_by(1, "double")
    assert after("points", 5, *results) == ((3, 6), 1)


def test_a_forfeit_gives_the_match_away_and_an_abandoned_game_ends_it():
    assert after("best_of", 5, won_by(0), won_by(1, ending="left")) == ((1, 0), 1)
    ended = begin(MatchLength("points", 5), 2).after(won_by(None, ending="abandoned"))
    assert (ended.is_over, ended.winner) == (True, None)


@pytest.mark.parametrize(
    ("match", "stakes"),
    [
        (Match("best_of", 5, (0, 0)), (1, 1, 1)),
        (Match("points", 5, (4, 2)), (1, 2, 3)),
        (Match("points", 5, (4, 3)), (1, 2, 2)),
        (Match("points", 5, (4, 4)), (1, 1, 1)),
    ],
)
def test_skunks_are_played_for_only_while_they_can_count(match, stakes):
    assert match.stakes == stakes


@pytest.mark.parametrize(
    ("variant", "scores", "dealer", "loser"),
    [
        (USUAL, (121, 90), 1, 1),
        (THREE_HAND, (100, 121, 99), 2, 2),
        (THREE_HAND, (99, 121, 99), 0, 2),
        (THREE_HAND, (99, 121, 99), 2, 0),
        (PARTNERS, (121, 100), 1, 3),
        (PARTNERS, (121, 100), 0, 1),
        (PARTNERS, (100, 121), 3, 0),
    ],
)
def test_the_loser_deals_first(variant, scores, dealer, loser):
    game = start(Shuffle("a"), HouseRules(variant=variant), dealer=dealer, scores=scores)
    assert next_dealer(game) == loser


def test_a_match_goes_on_until_it_is_won_and_then_starts_afresh():
    first = Terms(match=MatchLength("best_of", 3)).between_people()
    game = start(Shuffle("a"), first.rules, dealer=0, scores=(121, 80))
    assert first.next_in_match(game) is None
    game = replace(game, result=won_by(0))
    second = first.again(game)
    assert (second.match, second.rules.first_dealer) == (Match("best_of", 3, (1, 0), 2), 1)
    assert second.next_in_match(game) is None
    assert second.again(game) == first


def test_a_race_counts_skunks_whatever_the_setting():
    assert Terms(match=MatchLength("points", 5)).against_the_computer(skunks=False).rules.skunks


@pytest.mark.parametrize(("kind", "length"), [("best_of", 4), ("points", 1), ("points", 22)])
def test_there_is_no_such_match(kind, length):
    with pytest.raises(CribbageError, match=f"not {length}"):
        MatchLength(kind, length)


def test_what_is_stored_is_read_back():
    match, terms = (
        Match("points", 7, (1, 0, 3), 3),
        Terms(USUAL, MatchLength("best_of", 3), True, True),
    )
    assert read_match(write_match(match), 3) == match
    assert read_terms(write_terms(terms)) == terms

"""Master on a shorter board, and where skunks count."""

from dataclasses import replace

import pytest

from cribbage.engine.analysis import rank_options, ready_tables
from cribbage.engine.master.board import before_deal
from cribbage.rules.variants import FIVE_CARD, USUAL, variant_named
from tests.engine.positions import dealt, met_in_games, pegging
from tests.engine.solver import brute_force, searched

SHORT = variant_named("six-card", 61)
SKUNKS_COUNT = (1, 2, 3)


def best(position, stakes=SKUNKS_COUNT):
    return rank_options(replace(position, stakes=stakes))[0]


@pytest.mark.parametrize("scores", [(0, 0), (55, 28), (58, 59)])
def test_a_game_to_61_is_the_second_half_of_one_to_121_with_no_double_skunk(scores):
    for position in met_in_games(12)[:12]:
        short = replace(position, scores=scores, variant=SHORT, stakes=SKUNKS_COUNT)
        long = replace(position, scores=(scores[0] + 60, scores[1] + 60), stakes=(1, 2, 2))
        assert rank_options(short) == rank_options(long)


@pytest.mark.parametrize(
    ("scores", "stakes"),
    [
        ((114, 89), (1, 2, 3)),
        ((88, 116), (1, 2, 3)),
        ((119, 59), (1, 2, 3)),
        ((90, 119), (2, 3, 3)),
        ((60, 85), (1, 2, 2)),
    ],
)
def test_the_search_agrees_with_a_plain_solver(scores, stakes):
    small = [p for p in met_in_games(12) if len(p.their_cards) >= 2 and len(p.playable) > 1]
    for position in small[sum(scores) % 7 :: 70]:
        position = replace(position, scores=scores, stakes=stakes)
        found = searched(position)
        assert found == pytest.approx(brute_force(position), abs=1e-5), position


def test_stakes_leave_the_chance_to_win_as_it_was():
    for position in met_in_games(12)[:12]:
        position = replace(position, scores=(100, 80))
        plain, staked = (rank_options(replace(position, stakes=s)) for s in ((2, 2, 2), (1, 2, 3)))
        assert all(option.value == option.win for option in plain)
        assert {o.cards: o.win for o in staked} == {o.cards: o.win for o in plain}
        assert staked[0].value != staked[0].win


def test_a_pair_is_declined_only_to_keep_a_skunk():
    position = pegging("7H 2C KS", "QC KC", "6S", "*2D 7D", dealer=False, scores=(114, 85))
    assert best(position, (1, 1, 1)).card == "7H"
    assert best(position).card != "7H"


def test_a_pair_is_risked_only_to_escape_a_skunk():
    position = pegging("4H 9C 9S KS", "2C KC", "6S", "4D", dealer=True, scores=(88, 115))
    assert best(position, (1, 1, 1)).card != "4H"
    assert best(position).card == "4H"


def test_the_dealer_keeps_pegging_cards_only_to_escape_a_skunk():
    position = dealt("AC 3D 6H KS KD KH", dealer=True, scores=(88, 118))
    assert [card.rank for card in best(position, (1, 1, 1)).keep].count(13) == 3
    assert [card.rank for card in best(position).discard] == [13, 13]


@pytest.mark.parametrize(
    ("dealer", "scores", "value"),
    [
        pytest.param(False, (111, 73), 1.5, id="pone counts out before the dealer counts"),
        pytest.param(False, (111, 43), 2, id="and so makes a double skunk"),
        pytest.param(False, (75, 120), -0.5, id="the dealer pegs out before pone counts"),
        pytest.param(True, (120, 75), 1.5, id="as the dealer sees it"),
    ],
)
def test_a_skunk_goes_by_the_score_at_the_moment_of_the_win(dealer, scores, value):
    position = dealt("5H 5D 5S JC 2C 3C", dealer=dealer, scores=scores)
    assert best(position).value == pytest.approx(value, abs=0.01)


def test_the_dealers_hand_is_no_help_if_pone_counts_out():
    position = dealt("5H 5D 5S JC 2C 3C", dealer=True, scores=(77, 120))
    assert best(position).value == pytest.approx(-0.5, abs=0.03)


@pytest.mark.parametrize("variant", [USUAL, SHORT, FIVE_CARD], ids=str)
def test_the_value_before_a_deal(variant):
    def value(mine, theirs, dealer=True, stakes=SKUNKS_COUNT):
        tables = ready_tables(variant)
        return before_deal(tables, variant, (mine, theirs), dealer=dealer, stakes=stakes)

    target, line = variant.target, variant.skunk_line
    assert (value(target, line), value(target, line - 1), value(line - 1, target)) == (1, 1.5, -0.5)
    assert value(target, 0) == (2 if variant == USUAL else 1.5)
    assert value(target - 1, line - 20) == pytest.approx(1.5, abs=0.02)
    assert value(line, line + 5) == value(line, line + 5, stakes=(1, 1, 1))
    assert value(10, 20) + value(20, 10, dealer=False) == pytest.approx(1)

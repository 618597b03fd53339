"""The search against a plain solver, and endings whose answer is known."""

from dataclasses import replace

import pytest

from cribbage.engine.analysis import rank_discards, rank_plays, ready_tables
from cribbage.engine.kernels.hands import PONE, hand_number
from cribbage.engine.master.tempering import tempered
from tests.engine.positions import cards, dealt, met_in_games, pegging
from tests.engine.solver import brute_force, searched


@pytest.mark.parametrize("scores", [(40, 45), (104, 110), (117, 116), (119, 120), (120, 118)])
def test_the_search_agrees_with_a_plain_solver(scores):
    small = [p for p in met_in_games(12) if len(p.their_cards) >= 2 and len(p.playable) > 1]
    for position in small[sum(scores) % 7 :: 30]:
        position = replace(position, scores=scores)
        found = searched(position)
        assert found == pytest.approx(brute_force(position), abs=1e-5), position


def test_the_search_agrees_with_a_plain_solver_against_three_hidden_cards():
    position = pegging("3C 3D 9H", "KS KD", "2H", "*4S 5C", dealer=False, scores=(110, 116))
    found = searched(position)
    assert found == pytest.approx(brute_force(position), abs=1e-5)


def test_the_card_that_pegs_out_is_a_certain_win():
    position = pegging("5H 9D 9S KC", "2C 3C", "7S", "TH", dealer=True, scores=(119, 120))
    best = rank_plays(position)[0]
    assert (best.card, best.win) == ("5H", 1)


def test_the_dealer_on_120_cannot_be_stopped_from_pegging():
    position = pegging("5H 5D 5S JC", "2C 3C", "5C", dealer=False, scores=(92, 120))
    assert [option.win for option in rank_plays(position)] == [0] * 4


def test_pone_counts_first_so_a_sure_hand_wins_unless_the_dealer_pegs_out():
    position = pegging("5H 5D JS KC", "2C 3C", "7S", dealer=False, scores=(111, 90))
    assert rank_plays(position)[0].win == pytest.approx(1)
    assert rank_discards(dealt("5H 5D JS KC 2C 3C", dealer=False, scores=(111, 90)))[0].win > 0.9999


def test_a_pair_is_declined_when_only_three_of_a_kind_can_lose_the_game():
    safe = pegging("7H 2C KS", "9C KC", "6S", "*2D 7D", dealer=False, scores=(116, 115))
    assert rank_plays(safe)[0].card != "7H"
    assert rank_plays(replace(safe, scores=(113, 110)))[0].card == "7H", "now the 2 are needed"


def test_pone_feeds_a_crib_that_will_never_be_counted():
    hand = "5H 5D 7C 8D 8S 9S"
    assert rank_discards(dealt("5H 5D 2C 2D 2S 9S", dealer=False))[0].discard != cards("5D 5H")
    best = rank_discards(dealt(hand, dealer=False, scores=(109, 112)))[0]
    assert best.keep == cards("7C 8D 8S 9S")


def test_the_dealer_keeps_pegging_cards_when_the_hand_will_never_be_counted():
    hand = "AC 3D 6H KS KD KH"
    assert set(cards("KS KD KH")) < set(rank_discards(dealt(hand, dealer=True))[0].keep)
    late = rank_discards(dealt(hand, dealer=True, scores=(118, 117)))[0]
    assert [card.rank for card in late.discard] == [13, 13]


@pytest.mark.parametrize(("need", "row"), [(2, 1), (4, 3), (5, 4), (6, 4)])
def test_a_pone_who_holds_enough_wins_as_often_as_the_solved_play_stops_the_dealer(need, row):
    position = dealt("2C 3D 4H 5S 5C 6D", dealer=False, scores=(121 - need, 119))
    sure = [option for option in rank_discards(position) if option.spread[0][0] >= need]
    assert len(sure) >= 3
    for option in sure:
        keep = hand_number([card.rank - 1 for card in option.keep])
        stopped = 1 - ready_tables().last_holes[row, 1, PONE, keep] / 255
        without_heels = stopped * 42 / 46
        assert option.win == pytest.approx(tempered(without_heels, 0, position)[0], abs=0.002)


def test_near_home_a_chance_is_stated_lower_than_the_search_finds_it_and_far_off_much_the_same():
    def gaps(scores):
        position = pegging("3C 3D 9H", "KS KD", "2H", "*4S 5C", dealer=False, scores=scores)
        return [searched(position)[o.card.rank] - o.win for o in rank_plays(position)]

    assert all(0 < gap < 0.004 for gap in gaps((0, 0)))
    assert max(gaps((114, 116))) > 0.04

import pytest

from cribbage.rules.actions import Claim, Hint, Undo
from cribbage.rules.errors import IllegalAction
from cribbage.rules.view import view
from tests.support.staging import DEALER, PONE, Staged


def staged(**options):
    return Staged("KC QD 5C 6C", "JH 7D 8D 9D", "2H", **{"solo": True} | options)


def test_undo_steps_back_one_decision_at_a_time_to_the_start_of_the_deal():
    deal = staged()
    at_discard = view(deal.game, PONE).deal.hand
    at_lead = view(deal.cut().game, PONE)
    at_second = view(deal.play("KC JH").game, PONE)
    deal.play("QD go 7D")
    assert deal.game.scores == (4, 0)
    assert view(deal.do(PONE, Undo()).game, PONE) == at_second
    assert view(deal.do(PONE, Undo()).game, PONE) == at_lead
    seen = view(deal.do(PONE, Undo()).game, PONE)
    assert (seen.deal.hand, seen.deal.starter, seen.can_undo) == (at_discard, None, False)
    assert (deal.game.undos, deal.game.deal.aided[PONE]) == (3, {0, 1, 2})


def test_undo_does_not_reach_the_last_deal():
    deal = staged().play_out().next().next().next()
    with pytest.raises(IllegalAction, match="nothing to take back"):
        deal.do(PONE, Undo())


def test_undo_does_not_take_back_a_claim():
    deal = staged(own_count=(True, False)).play_out()
    assert view(deal.game, PONE).can_undo
    assert not view(deal.do(PONE, Claim(2)).game, PONE).can_undo


def test_undo_ends_with_the_game():
    with pytest.raises(IllegalAction, match="the game is over"):
        staged(scores=(119, 0)).play("KC JH QD").do(PONE, Undo())


def test_a_hint_is_remembered_through_an_undo():
    deal = staged().play("KC JH").do(PONE, Hint()).do(PONE, Undo())
    assert (deal.game.hints, deal.game.deal.aided[PONE]) == (1, {1, 2})


@pytest.mark.parametrize("action", [Undo(), Hint()])
def test_two_people_get_neither_and_nor_does_the_program(action):
    with pytest.raises(IllegalAction, match="online game"):
        staged(solo=False).play("KC JH").do(PONE, action)
    with pytest.raises(IllegalAction):
        staged().play("KC").do(DEALER, action)

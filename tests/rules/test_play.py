import pytest

from cribbage import Card
from cribbage.rules.actions import Claim, Cut, Discard, Go, Next, Play
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import move_due
from cribbage.rules.state import Pegs, Result
from tests.support.staging import DEALER, PONE, Staged


def test_31_pegs_two_and_no_go():
    deal = Staged("KC 9D AH AS", "QH 2C 3C 4C").play("KC QH 9D 2C")
    assert deal.awards == [(DEALER, 2, ["thirty_one"])]
    assert (deal.goes, deal.game.deal.count, move_due(deal.game, PONE)) == ([], 0, "play")


def test_a_run_and_31_add_up():
    deal = Staged("KS 4D 3H QC", "9C 5S 8D 8H").play("KS 9C 4D 5S 3H")
    assert deal.awards == [(PONE, 5, ["run", "thirty_one"])]


def test_the_last_card_on_15_pegs_three():
    deal = Staged("KC 9D 7C 4H", "QH 2C AD 3S").play("KC QH 9D 2C 7C AD 4H 3S")
    assert deal.awards[-1] == (DEALER, 3, ["fifteen", "last_card"])


def test_the_last_card_on_31_pegs_two():
    deal = Staged("KC 9D KH 8H", "QH 2C QD 3S").play("KC QH 9D 2C KH QD 8H 3S")
    assert deal.awards[-1] == (DEALER, 2, ["thirty_one"])
    assert deal.game.phase == "show"


def test_the_go_follows_a_run_and_the_other_player_leads():
    deal = Staged("KC QD 5C 6C", "JH 7D 8D 9D").play("KC JH QD go")
    assert deal.awards == [(PONE, 3, ["run"]), (PONE, 1, ["go"])]
    assert (deal.goes, move_due(deal.game, DEALER)) == ([DEALER], "play")


def test_the_peg_hops_once_for_a_card_and_its_go():
    deal = Staged("KC QD 5C 6C", "JH 7D 8D 9D", scores=(10, 0)).play("KC JH QD go")
    assert deal.game.pegs[PONE] == Pegs(10, 14)
    deal = Staged("KC 9H 5C 6C", "JH 7D 8D 9D", scores=(10, 0)).play("KC JH 9H go")
    assert deal.game.pegs[PONE] == Pegs(10, 11)


def test_go_is_said_once_and_the_other_lays_all_that_fit():
    deal = Staged("KC QD JH TS", "AC 2D 4H 3S").play("KC AC QD 2D go 4H 3S JH TS")
    assert deal.goes == [PONE]
    assert deal.awards == [(DEALER, 4, ["run", "go"]), (PONE, 1, ["last_card"])]


def test_a_player_can_pair_their_own_cards():
    deal = Staged("KC 9D JH TS", "8C AD AH AS").play("KC 8C 9D AD go AH AS")
    assert deal.awards == [(DEALER, 2, ["pair"]), (DEALER, 7, ["pair_royal", "go"])]


def test_an_empty_hand_never_says_go():
    deal = Staged("AC 2C 4C 9C", "KD QD JH TS").play("AC KD 2C QD 4C go JH 9C TS")
    assert deal.goes == [DEALER]
    assert deal.awards == [(PONE, 1, ["go"]), (DEALER, 4, ["run", "last_card"])]


def test_combinations_start_afresh_with_the_count():
    deal = Staged("KC 9D 2H 7H", "QH 2C 3D 4S").play("KC QH 9D 2C 2H")
    assert deal.awards == [(DEALER, 2, ["thirty_one"])]


def test_his_heels_can_win_before_a_card_is_led():
    deal = Staged("KC QD 5C 6C", "2H 7D 8D 9D", "JD", scores=(100, 119)).cut()
    assert deal.game.result == Result(DEALER, ("none", "none"), "pegged_out")
    assert [event.kind for event in deal.events[-3:]] == ["starter_turned", "scored", "ended"]
    assert move_due(deal.game, PONE) is None


def test_the_game_ends_on_the_card_that_reaches_121():
    deal = Staged("KC QD 5C 6C", "JH 7D 8D 9D", scores=(119, 120)).play("KC JH QD")
    assert (deal.game.phase, deal.game.scores) == ("over", (121, 120))
    with pytest.raises(IllegalAction, match="the game is over"):
        deal.do(DEALER, Go())


def test_a_go_can_win():
    deal = Staged("KC 9H 5C 6C", "JH 7D 8D 9D", scores=(120, 120)).play("KC JH 9H go")
    assert deal.game.result.winner == PONE


@pytest.mark.parametrize(
    ("loser", "skunk"), [(60, "double"), (61, "skunk"), (90, "skunk"), (91, "none")]
)
@pytest.mark.parametrize("skunks", [True, False])
def test_skunks(loser, skunk, skunks):
    deal = Staged("KC QD 5C 6C", "2H 7D 8D 9D", "JD", scores=(loser, 120), skunks=skunks).cut()
    assert deal.game.result.skunk == (skunk if skunks else "none")


@pytest.mark.parametrize(
    ("script", "seat", "action", "why"),
    [
        ("", DEALER, Play(Card("JH")), "other player's turn"),
        ("", PONE, Play(Card("JH")), "JH is not in this hand"),
        ("", PONE, Play(Card("2S")), "2S is in the crib"),
        ("", PONE, Go(), "a card can be laid"),
        ("", PONE, Next(), "a card can be laid"),
        ("", PONE, Claim(4), "a card can be laid"),
        ("", PONE, Cut(), "a card can be laid"),
        ("KC JH", PONE, Play(Card("KC")), "KC has been laid already"),
        ("KC JH 5C", DEALER, Play(Card("7D")), "7D would take the count from 25 past 31"),
        ("KC JH QD", DEALER, Play(Card("7D")), "go must be said"),
    ],
)
def test_an_illegal_play_says_why(script, seat, action, why):
    deal = Staged("KC QD 5C 6C", "JH 7D 8D 2D", crib="2S 3S 4S 5S").play(script)
    with pytest.raises(IllegalAction, match=why):
        deal.do(seat, action)


@pytest.mark.parametrize(
    ("cards", "why"),
    [("KC", "two cards"), ("KC QD 5C", "not 3"), ("KC KC", "twice"), ("KC JH", "JH is not in")],
)
def test_an_illegal_discard_says_why(cards, why):
    with pytest.raises(IllegalAction, match=why):
        Staged("KC QD 5C 6C", "JH 7D 8D 2D").do(PONE, Discard(tuple(map(Card, cards.split()))))


def test_only_pone_cuts_the_starter():
    with pytest.raises(IllegalAction, match="other player's turn"):
        Staged("KC QD 5C 6C", "JH 7D 8D 2D").discard().do(DEALER, Cut())

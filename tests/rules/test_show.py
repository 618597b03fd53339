import pytest

from cribbage.rules.actions import Claim, Hurry, Next
from cribbage.rules.errors import IllegalAction
from cribbage.rules.state import Pegs
from cribbage.rules.view import score_sheet, view
from tests.support.staging import DEALER, PONE, Staged

ALL_BUT_LAST = "KH 2H 4C 8D 5D go 9S 6S"


def before_show(scores, **rules):
    """Pone holds 14, the dealer 2 and the crib 4. The last card will peg the dealer 1."""
    deal = Staged("4C 5D 6S KH", "2H 8D 9S QD", "4H", "AS AD 3C 3D", **rules)
    return deal.play(ALL_BUT_LAST).at(scores[0], scores[1] - 1)


def show(scores=(0, 1), **rules):
    return before_show(scores, **rules).play("QD")


def claiming(scores=(0, 1), muggins=True):
    return show(scores, own_count=(True, False), muggins=muggins, solo=True)


def test_the_order_is_pone_dealer_crib_and_then_the_deal_passes():
    deal = show()
    seen = []
    for _ in range(3):
        shown = view(deal.game, PONE).deal.show
        seen.append((shown.seat, shown.part, shown.verdict.total))
        deal.next()
    assert seen == [(PONE, "hand", 14), (DEALER, "hand", 2), (DEALER, "crib", 4)]
    assert (deal.game.phase, deal.game.deal.dealer) == ("discard", PONE)
    assert deal.game.pegs == (Pegs(0, 14), Pegs(3, 7))


def test_pone_counts_out_first_and_the_dealer_counts_nothing():
    deal = Staged("3C 4D 4S 5H", "7H 8D 7S 8S", "7D", "AS AD 2C 2D")
    deal.play("3C 7H 4D 8D 4S go 5H 7S").at(115, 115).play("8S")
    assert view(deal.game, PONE).deal.show.verdict.total == 12
    assert deal.game.scores == (121, 118)
    assert view(deal.game, DEALER).phase == "show"
    deal.next()
    assert [view(deal.game, seat).phase for seat in (PONE, DEALER)] == ["over", "over"]
    assert (deal.game.scores, len(deal.game.deal.counts)) == ((121, 118), 1)


def test_a_slower_reader_sees_nothing_ahead():
    deal = show((0, 116))
    for _ in range(3):
        deal.do(PONE, Next())
    assert view(deal.game, PONE).phase == "over"
    slower = view(deal.game, DEALER)
    assert (slower.phase, slower.scores, slower.result) == ("show", (14, 116), None)
    assert [shown.index for shown in score_sheet(deal.game, DEALER)[-1].shown] == [0]


def test_the_next_deal_waits_for_both_unless_hurried():
    deal = show()
    with pytest.raises(IllegalAction, match="until the show has been read"):
        deal.do(PONE, Hurry())
    for _ in range(3):
        deal.do(PONE, Next())
    assert (view(deal.game, PONE).move, deal.game.phase) == (None, "show")
    assert deal.do(PONE, Hurry()).game.phase == "discard"


def test_nothing_of_a_count_is_seen_before_its_claim():
    deal = claiming((115, 1))
    seen = view(deal.game, PONE)
    assert (seen.move, seen.deal.show.verdict, seen.scores, seen.result) == (
        "claim",
        None,
        (115, 1),
        None,
    )
    assert score_sheet(deal.game, PONE)[-1].shown == ()
    with pytest.raises(IllegalAction, match="must be claimed"):
        deal.do(PONE, Next())


@pytest.mark.parametrize(
    ("claim", "muggins", "scores"),
    [
        (14, False, (14, 1)),
        (14, True, (14, 1)),
        (10, False, (14, 1)),
        (10, True, (10, 5)),
        (17, False, (14, 1)),
        (17, True, (14, 4)),
        (19, True, (0, 15)),
        (0, True, (0, 15)),
    ],
)
def test_claims(claim, muggins, scores):
    deal = claiming(muggins=muggins).do(PONE, Claim(claim))
    seen = view(deal.game, PONE)
    assert (seen.scores, seen.move, seen.deal.show.index) == (scores, "next", 0)
    assert seen.deal.show.verdict.total == 14


@pytest.mark.parametrize("claim", [10, 20])
def test_the_player_pegs_first_and_can_win_before_muggins(claim):
    game = claiming((111, 120)).do(PONE, Claim(claim)).game
    assert (game.result.winner, game.scores) == (PONE, (121, 120))


def test_muggins_can_win():
    game = claiming((111, 118)).do(PONE, Claim(8)).game
    assert (game.result.winner, game.scores) == (DEALER, (119, 121))


def test_the_other_seats_counts_are_made_by_the_table():
    deal = claiming().do(PONE, Claim(14)).next()
    assert view(deal.game, PONE).deal.show.verdict.total == 2


def test_a_dealer_claims_hand_and_crib():
    deal = show(own_count=(False, True), muggins=True).next()
    deal.do(DEALER, Claim(2)).next().do(DEALER, Claim(3))
    assert deal.game.scores == (15, 6)


@pytest.mark.parametrize("claim", [-1, 30])
def test_a_claim_is_from_0_to_29(claim):
    with pytest.raises(IllegalAction, match="from 0 to 29"):
        claiming().do(PONE, Claim(claim))

from dataclasses import replace

import pytest

from cribbage.engine.analysis import ready_tables
from cribbage.engine.master.beliefs import believe
from cribbage.engine.master.unseen_cards import HELD
from tests.engine.positions import pegging

FOUR, FIVE, JACK = 3, 4, 10


def belief(*position, **details):
    return believe(ready_tables(), pegging(*position, **details))


def test_a_rank_that_has_all_been_seen_is_not_held():
    assert belief("5C 5D 9S KS", "5H 2C", "5S", dealer=False).holds([FIVE]) == 0


def test_a_good_player_keeps_fives_more_than_kings():
    lead = belief("2C 3D 8S 9S", "7H 7C", "AS", dealer=False)
    assert lead.holds([FIVE]) > 1.15 * lead.holds([12])


def test_a_go_rules_out_every_card_that_would_have_fitted():
    after_go = belief("2C 3D", "7H 7C", "AS", "*KS QD *7S", dealer=False)
    assert after_go.holds(list(range(FOUR + 1))) == 0
    assert after_go.holds([FIVE]) > 0


def test_a_fifteen_declined_makes_its_card_unlikely_but_not_impossible():
    declined = belief("2C 3D 8S", "7H 7C", "AS", "*KS 9D", dealer=False)
    unasked = belief("2C 3D 8S", "7H 7C", "AS", "*9S QD", dealer=False)
    assert 0 < declined.holds([FIVE]) < unasked.holds([FIVE]) / 2


def test_a_card_that_would_have_won_the_game_is_not_held():
    position = pegging("2C 3D 8S", "7H 7C", "AS", "*4S 9D", dealer=False, scores=(100, 119))
    assert believe(ready_tables(), position).holds([FOUR]) < 0.001
    assert believe(ready_tables(), replace(position, scores=(0, 0))).holds([FOUR]) > 0.005


def test_cards_of_one_suit_suggest_a_flush():
    def flush(plays):
        seen = belief("7S 9S", "7H 7C", "AS", plays, dealer=True, pile="")
        return (seen.chance * seen.extra_chance * (seen.extra >= 4)).sum()

    assert flush("2D *3C 8D *8C KD") > 0.5
    assert flush("2D *3C 8D *8C KH") == 0


def test_nobs_is_counted_when_laid_and_weighed_when_hidden():
    nobs, other = (
        belief("2C 3D 8S", "7H 7C", "AS", f"*4S {j}", dealer=False) for j in ("JS", "JD")
    )
    assert (nobs.count == other.count + 1).all()
    one_jack = (HELD[3][:, JACK] == 1) & (other.chance > 0)
    assert other.extra_chance[one_jack] == pytest.approx(1 / 3)

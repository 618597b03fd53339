import pytest

from cribbage.competition import glicko2, ratings
from cribbage.competition.glicko2 import Rating, Result
from cribbage.competition.matchmaking import Seeker, pairs
from cribbage.competition.pace import DAY


def test_glickmans_worked_example():
    results = [Result(1400, 30, True), Result(1550, 100, False), Result(1700, 300, False)]
    after = glicko2.after_period(Rating(1500, 200, 0.06), results, tau=0.5)
    # The paper rounds at each step, and so has 1464.06.
    assert after.rating == pytest.approx(1464.06, abs=0.011)
    assert after.deviation == pytest.approx(151.52, abs=0.005)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_great_upset_makes_a_rating_more_volatile():
    after = glicko2.after_period(Rating(1500, 30, 0.06), [Result(2200, 30, True)] * 5, tau=0.5)
    assert after.volatility > 0.06
    assert after.rating > 1500


def test_doubt_grows_with_rest_up_to_a_newcomers():
    known = Rating(1600, 20, ratings.NEWCOMER.volatility)
    deviations = [ratings.rested(known, days * DAY).deviation for days in (-1, 0, 365, 10**6)]
    assert 20 == deviations[0] == deviations[1] < deviations[2] < deviations[3]
    assert deviations[3] == ratings.NEWCOMER.deviation


def test_the_nearest_rating_is_preferred_and_the_reach_widens():
    crowd = [Seeker(3, "a", 1500), Seeker(2, "b", 1560), Seeker(1, "c", 1510)]
    assert list(pairs(crowd, ())) == [("a", "c")]
    assert list(pairs(crowd, {frozenset("ac")})) == [("a", "b")]
    assert list(pairs([Seeker(1, "a", 1500), Seeker(0, "b", 1700)], ())) == []
    assert list(pairs([Seeker(16, "a", 1500), Seeker(0, "b", 1700)], ())) == [("a", "b")]

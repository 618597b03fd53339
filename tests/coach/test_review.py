from functools import cache
from statistics import fmean, stdev

import pytest

from cribbage import parse_cards
from cribbage.coach.grades import COSTLY, FAULTS, mark_for, weigh
from cribbage.coach.grading import grade
from cribbage.coach.review import review
from cribbage.coach.story import retell
from cribbage.engine.position import Position
from cribbage.lab.players import BUILT_IN
from cribbage.lab.referee import play_game
from cribbage.rules.actions import Forfeit
from cribbage.rules.game import apply
from cribbage.rules.record import record_from, write_record
from cribbage.rules.state import HouseRules
from tests.support.games import play_until
from tests.support.records import NAMES, played, seed

ONE_DEAL = {
    "dealer": 1,
    "hands": ["5H 5D JS 2C 3C 9D", "KH 4S 6D 7C 8C AS"],
    "discards": ["2C 9D", "KH 4S"],
    "starter": "7S",
    "plays": "3C 8C JS 7C AS 5H 6D 5D",
}


def reviewed(**deal):
    return review(record_from({"format": 1, "players": list(NAMES), "deals": [ONE_DEAL | deal]}))


def throwing(thrown, six, scores=(0, 0), dealer=False):
    return grade(Position(int(not dealer), scores, tuple(parse_cards(six))), parse_cards(thrown))


@cache
def against_master(level):
    players = (BUILT_IN[level], BUILT_IN["master"])
    games = (play_game(players, NAMES, seed(n // 2), n % 2, n) for n in range(6))
    return [review(record_from(write_record(game, NAMES))) for game in games]


def mean_loss(level):
    own = [d for report in against_master(level) for d in report.decisions if d.seat == 0]
    # One card at the very end can lose half a game, which would outweigh six games of slips.
    return fmean(min(decision.grade.loss, 0.04) for decision in own)


@pytest.mark.full
def test_master_is_flawless_and_the_loss_rises_level_by_level():
    decisions = [d for report in against_master("master") for d in report.decisions]
    assert {decision.grade.chosen.mark for decision in decisions} <= {"best", "close", "moot"}
    assert {d.grade.chosen.mark for d in decisions if d.number == 0} == {"best"}
    assert 0 == mean_loss("master") < mean_loss("hard") < mean_loss("medium") < mean_loss("easy")


@pytest.mark.full
def test_a_weak_players_defeats_are_put_down_to_skill_and_not_to_luck():
    accounts = [report.accounts[0] for report in against_master("easy")]
    luck = [account.luck for account in accounts]
    assert fmean(account.skill for account in accounts) < -0.1
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


@pytest.mark.parametrize("muggins", [False, True])
@pytest.mark.parametrize("number", range(3))
def test_luck_and_skill_add_up_to_the_result(number, muggins):
    report = review(record_from(played(number, rules=HouseRules((True, True), muggins))))
    for seat, account in enumerate(report.accounts):
        other = report.accounts[1 - seat]
        assert account.result == (0.5 if report.result.winner == seat else -0.5)
        assert account.luck + account.skill == pytest.approx(account.result, abs=1e-12)
        assert sum(account.luck_by_deal) == pytest.approx(account.luck)
        assert account.luck == pytest.approx(-other.luck)
        given_up = [a.discards + a.plays + a.miscounts for a in (account, other)]
        assert account.skill == pytest.approx(given_up[1] - given_up[0])
        assert (account.miscounts > 0) == muggins
        assert report.chances[seat][-1] == account.result + 0.5
        faults = [
            d.grade.loss
            for d in report.decisions
            if d.seat == seat and d.grade.chosen.mark in FAULTS
        ]
        costliest = [report.decisions[n].grade.loss for n in account.costliest]
        assert costliest == sorted(faults, reverse=True)[:3]
    assert tuple(pegs.front for pegs in report.moments[-1].pegs) == report.scores


def test_a_game_cut_short_is_judged_where_it_stopped():
    game, log = play_until(seed(4), lambda game: len(game.deals) == 2 and game.deal.plays)
    for length in range(len(log)):
        steps = iter(range(length, -1, -1))
        stopped, _ = play_until(seed(4), lambda game, steps=steps: not next(steps))
        account = review(record_from(write_record(stopped, NAMES))).accounts[0]
        assert sum(account.luck_by_deal) + account.skill == pytest.approx(account.result)
    left = review(record_from(write_record(apply(game, 0, Forfeit())[0], NAMES)))
    assert left.result.winner == 1
    assert left.accounts == review(record_from(write_record(game, NAMES))).accounts


def test_a_grade_does_not_depend_on_cards_that_the_player_could_not_see():
    def own(report):
        return [decision for decision in report.decisions if decision.seat == 0]

    hidden = {"hands": [ONE_DEAL["hands"][0], "5S 5C 6D 7C 8C AS"], "discards": ["2C 9D", "5S 5C"]}
    assert own(reviewed(**hidden)) == own(reviewed())
    assert own(reviewed(starter="5S"))[0] == own(reviewed())[0]


def test_forced_cards_are_not_graded_even_when_two_of_a_rank_fit():
    graded = [(d.seat, *d.grade.chosen.cards) for d in reviewed().decisions if d.number]
    assert graded == [(0, "3C"), (1, "8C"), (0, "JS"), (1, "7C")]


def test_the_story_shows_every_card_and_point():
    story = retell(record_from({"format": 1, "players": list(NAMES), "deals": [ONE_DEAL]}))
    whats = " ".join(moment.what for moment in story.moments)
    assert whats.startswith("deal discard discard starter play play play play go play")
    assert whats.endswith("hand hand crib")
    assert [len(hand) for hand in story.moments[0].hands] == [6, 6]
    assert story.moments[-1].cards == tuple(parse_cards("2C 4S 9D KH"))
    made = [sum(x.points for m in story.moments if m.scorer == s for x in m.lines) for s in (0, 1)]
    assert tuple(made) == story.game.scores


def test_aided_decisions_are_marked():
    marked = [(d.seat, d.number) for d in reviewed(aided=[[0, 2], []]).decisions if d.aided]
    assert marked == [(0, 0), (0, 2)]


def test_a_bad_discard_is_costly_and_comes_with_the_better_one():
    result = throwing("5H 5D", "5H 5D JS KC 2C 9D")
    assert result.chosen.mark == "blunder"
    assert result.best.cards == ("2C", "9D")
    assert result.loss == pytest.approx(result.best.win - result.chosen.win)
    assert "the 2 and 9" in result.why
    assert (result.choices[0], result.choices[-1]) == (result.best, result.chosen)


def test_the_same_throw_in_another_suit_is_just_as_good():
    marks = [throwing(f"9H {king}", "4S 5S 6H 9H KC KD").chosen.mark for king in ("KC", "KD")]
    assert marks == ["best", "best"]


@pytest.mark.parametrize("scores", [(70, 10), (10, 70)], ids=["far ahead", "far behind"])
def test_a_lopsided_game_does_not_hide_a_bad_choice(scores):
    result = throwing("5H 5D", "5H 5D JS KC 2C 9D", scores)
    assert result.loss < 0.015
    assert result.chosen.mark in COSTLY


def test_points_thrown_away_in_a_game_already_won_are_no_mistake():
    result = throwing("5H 5D", "5H 5D JS JC 2C 9D", (119, 30))
    assert (result.chosen.mark, result.loss) == ("moot", 0)
    assert "no difference" in result.why


@pytest.mark.parametrize(
    ("best", "chosen", "points", "mark"),
    [
        (0.5, 0.497, 0.15, "close"),
        (0.5, 0.49, 0.5, "slip"),
        (0.6, 0.5, -2, "blunder"),
        (0.0002, 0.0001, 0.1, "close"),
        (0.0002, 0.0001, 3, "blunder"),
        (0.000002, 0.000001, 3, "moot"),
    ],
)
def test_marks(best, chosen, points, mark):
    assert mark_for(weigh(best, chosen, points, best - chosen), chosen, points) == mark

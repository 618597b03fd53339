"""Reviews of five-card, three-hand and partners."""

import json
from functools import cache

import pytest

from cribbage.coach.grades import FAULTS
from cribbage.coach.review import BORNE_OUT, review
from cribbage.coach.story import retell
from cribbage.rules.actions import Forfeit
from cribbage.rules.game import apply
from cribbage.rules.record import record_from, write_record
from cribbage.rules.state import HouseRules
from cribbage.rules.variants import VARIANTS, variant_named
from tests.support.command import cribbage
from tests.support.games import play_until
from tests.support.records import seed

NAMES = ("Ann", "Bob", "Cal", "Dee")
THREE_HAND_DEAL = {
    "dealer": 0,
    "hands": ["2C 5H 5D JS 9D", "KH 4S 6D 7C 8C", "AS 3D TH QC QD"],
    "discards": ["5H", "KH", "AS"],
    "to_crib": "4H",
    "starter": "7S",
    "plays": "4S TH 9D 8C",
}


def three_hand(more=(), **deal):
    written = {"format": 2, "game": "three-hand", "players": list(NAMES[:3]), **dict(more)}
    return review(record_from(written | {"deals": [THREE_HAND_DEAL | deal]}))


@cache
def written(variant, muggins=False):
    rules = HouseRules((muggins,) * variant.seats, muggins, variant=variant)
    return write_record(play_until(seed(3), rules=rules)[0], NAMES[: variant.seats])


@cache
def reviewed(game):
    return review(record_from(written(variant_named(game, 61), muggins=True)))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_story_accounts_for_every_point_and_card(variant):
    story = retell(record_from(written(variant)))
    made = [0] * variant.sides
    for moment in story.moments:
        if moment.lines:
            made[variant.side_of(moment.scorer)] += sum(line.points for line in moment.lines)
        assert moment.scores == tuple(min(points, variant.target) for points in made)
    assert story.moments[-1].scores == story.game.scores
    first = [moment for moment in story.moments if moment.deal == 1]
    assert (len(first[0].crib), sum(first[0].scores)) == (variant.from_pack, variant.for_last)
    counted = [len(moment.cards) for moment in first if moment.what in ("hand", "crib")]
    assert counted == [variant.kept] * variant.seats + [4]


@pytest.mark.parametrize("game", ["five-card", "three-hand", "partners"])
def test_luck_skill_and_partner_add_up(game):
    report = reviewed(game)
    variant = report.variant
    assert report.estimated == (variant.seats > 2)
    for seat, account in enumerate(report.accounts):
        won = int(report.result.winner == variant.side_of(seat))
        assert account.start == 1 / variant.sides
        assert account.start + account.result == pytest.approx(won) == report.chances[seat][-1]
        assert account.luck + account.skill + account.partner == pytest.approx(account.result)
        assert sum(account.luck_by_deal) == pytest.approx(account.luck)
        assert {report.decisions[place].seat for place in account.costliest} == {seat}
    assert sum(account.skill for account in report.accounts) == pytest.approx(0)
    assert sum(account.luck for account in report.accounts) == pytest.approx(0)


def test_a_partners_play_is_neither_my_skill_nor_my_luck():
    ann, bob, cal, dee = reviewed("partners").accounts
    lost = [each.discards + each.plays + each.miscounts for each in (ann, bob, cal, dee)]
    assert ann.skill == pytest.approx((lost[1] + lost[3]) / 2 - lost[0])
    assert (ann.partner, ann.luck) == pytest.approx((cal.skill, cal.luck))


def test_a_grade_rests_on_what_that_seat_knew():
    def own(report):
        return [decision for decision in report.decisions if decision.seat == 0]

    hands = [THREE_HAND_DEAL["hands"][0], "5S 4S 5C JH 8C", "KS 2D TH 2H 2S"]
    hidden = three_hand(hands=hands, discards=["5H", "5S", "KS"], to_crib="JD")
    assert len(own(hidden)) == 2
    assert own(hidden) == own(three_hand())


def test_a_record_that_starts_from_a_lead_does_not_call_it_luck():
    behind, ahead, _ = three_hand({"start": [20, 100, 20]}).accounts
    assert behind.start < 0.05 < 0.9 < ahead.start
    assert abs(ahead.luck) < 0.1


@pytest.mark.parametrize(
    ("more", "ends"),
    [
        ({"game": "three-hand", "players": list(NAMES[:3]), "deals": []}, [1 / 3] * 3),
        ({"start": [60, 0], "deals": [{"dealer": 1, "hands": [[], []]}]}, [1, 0]),
    ],
    ids=["never dealt", "won with three for last"],
)
def test_a_game_with_no_choice_in_it(more, ends):
    report = review(record_from({"format": 2, "game": "five-card", "players": ["A", "B"]} | more))
    assert [each.start + each.luck for each in report.accounts] == pytest.approx(ends)


def test_what_a_computer_did_in_a_leavers_chair_is_not_theirs():
    rules = HouseRules(variant=variant_named("three-hand", 61))
    game, _ = play_until(seed(3), lambda game: len(game.deals) == 2 and game.deal.starter, rules)
    left = write_record(apply(game, 1, Forfeit())[0], NAMES[:3])["departures"]
    report = review(record_from(written(rules.variant) | {"departures": left}))
    his = [each for each in report.decisions if each.seat == 1]
    own = [each for each in his if not each.stand_in]
    assert (own[-1].deal, own[-1].number) == (2, 0)
    assert any(each.stand_in and each.grade.chosen.mark in FAULTS for each in his)
    assert report.departures[0].moment == own[-1].moment + 1

    account = report.accounts[1]
    assert not any(report.decisions[place].stand_in for place in account.costliest)
    lost = BORNE_OUT * sum(each.grade.loss for each in own)
    assert account.discards + account.plays == pytest.approx(lost)
    assert account.start + account.result == pytest.approx(own[-1].grade.chosen.win)
    assert sum(account.luck_by_deal) + account.skill == pytest.approx(account.result)


def test_the_command_names_the_sides_and_says_that_it_estimates(tmp_path):
    rules = HouseRules(variant=variant_named("partners"))
    game, _ = play_until(seed(3), lambda game: game.deals and len(game.deal.plays) == 4, rules)
    file = tmp_path / "game.json"
    file.write_text(json.dumps(write_record(game, NAMES)))
    text = cribbage("review", file).stdout
    ours, theirs = game.scores
    assert text.startswith(
        f"Partners to 121: Ann and Cal {ours}, Bob and Dee {theirs}. Unfinished."
    )
    assert (text.count("% partner, "), "are estimates" in text) == (4, True)
    answer = json.loads(cribbage("review", file, "--json").stdout)
    assert (answer["game"], answer["estimated"], len(answer["accounts"])) == ("partners", True, 4)
    assert {decision["seat"] for decision in answer["decisions"]} == {0, 1, 2, 3}

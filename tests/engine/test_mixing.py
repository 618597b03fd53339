"""Master varies his card by a seed that the player cannot know, and only where it costs little."""

from collections import Counter

import pytest

from cribbage.coach.grades import FAULTS
from cribbage.coach.grading import choice
from cribbage.competition.terms import Setup
from cribbage.engine.analysis import rank_plays, ready_tables
from cribbage.engine.kernels.hands import hand_number
from cribbage.engine.levels import Level
from cribbage.engine.master.beliefs import believe
from cribbage.engine.master.mixing import belief_for_mixing
from cribbage.engine.position import LEFT, Position
from cribbage.engine.quincy import choose
from cribbage.rules.cards import Card
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.table.table import Table
from tests.engine.positions import cards, met_in_games


@pytest.fixture(scope="module")
def choices():
    positions = [p for p in met_in_games(12) if p.starter and len(p.playable) > 1][::4]
    return [(position, rank_plays(position)) for position in positions]


def test_over_many_seeds_he_lays_each_rank_as_often_as_his_odds_say(choices):
    mixed = [each for each in choices if max(option.odds for option in each[1]) < 0.8]
    assert len(mixed) >= 5
    for position, options in mixed[:5]:
        laid = Counter(choose(position, Level.master, seed)[0].rank for seed in range(300))
        for option in options:
            assert laid[option.card.rank] / 300 == pytest.approx(option.odds, abs=0.1)


def test_he_gives_up_little_by_it_and_a_player_who_does_the_same_is_not_faulted(choices):
    laid = [(options[0], each) for _, options in choices for each in options if each.odds]
    assert max(best.win - each.win for best, each in laid) < 0.025
    assert sum(each.odds * (best.win - each.win) for best, each in laid) / len(choices) < 0.0005
    assert not {choice(best, each).mark for best, each in laid} & set(FAULTS)


def led_by_me(starter, score):
    hand, thrown = cards("3C 4D 8H 8S"), cards("KD 9C")
    return Position(LEFT, (score, score), hand, discards=thrown, starter=Card(starter))


def test_the_starter_sways_his_mixing_little_but_for_the_last_holes():
    def swing(belief, score):
        """In the chance that the other holds a six, as the starter is one or not."""
        one, other = (belief(ready_tables(), led_by_me(cut, score)) for cut in ("6H", "QH"))
        return other.holds([5]) - one.holds([5])

    assert 0 < swing(belief_for_mixing, 0) < swing(believe, 0) / 2
    assert swing(belief_for_mixing, 112) == swing(believe, 112) > 0.03


def test_his_mixing_never_allows_for_a_hand_that_cannot_be():
    tables, position = ready_tables(), led_by_me("8C", 0)
    possible = believe(tables, position).chance > 0
    assert not possible[hand_number([0, 1, 7, 7])]
    assert ((belief_for_mixing(tables, position).chance > 0) == possible).all()


def test_his_seed_comes_from_the_games_secret_and_from_nothing_that_a_player_is_told():
    def seed(game_id, secret):
        setup = Setup(HouseRules(solo=True))
        return Table(game_id, Shuffle(secret), setup, level=Level.master, time=0).computers_seed

    assert seed("1" * 32, "a") == seed("2" * 32, "a") != seed("1" * 32, "b")
    assert f"{seed('1' * 32, 'a'):x}" not in Shuffle("a").fingerprint

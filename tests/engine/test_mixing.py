"""Master varies his card by a seed that the player cannot know, and only where it costs little."""

from collections import Counter

import pytest

from cribbage.competition.terms import Setup
from cribbage.engine.analysis import option_for, rank_plays, ready_tables
from cribbage.engine.levels import Level
from cribbage.engine.master.mixing import card_odds
from cribbage.engine.quincy import masters_choice
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.state import HouseRules
from cribbage.table.table import Table
from tests.engine.positions import met_in_games


@pytest.fixture(scope="module")
def choices():
    positions = [p for p in met_in_games(12) if p.starter and len(p.playable) > 1][::4]
    ranked = [(position, rank_plays(position)) for position in positions]
    return [(*each, card_odds(ready_tables(), *each)) for each in ranked]


def test_over_many_seeds_he_lays_each_card_as_often_as_his_odds_say(choices):
    mixed = [each for each in choices if max(each[2].values()) < 0.8]
    assert len(mixed) >= 5
    for position, options, odds in mixed[:5]:
        laid = Counter(masters_choice(position, options, seed)[0] for seed in range(300))
        assert {card: laid[card] / 300 for card in odds} == pytest.approx(odds, abs=0.1)


def test_he_gives_up_little_by_it(choices):
    losses = [
        [
            (chance, options[0].win - option_for(options, [card]).win)
            for card, chance in odds.items()
        ]
        for _, options, odds in choices
    ]
    assert max(loss for each in losses for chance, loss in each if chance) < 0.02
    assert sum(chance * loss for each in losses for chance, loss in each) / len(losses) < 0.0005


def test_his_seed_comes_from_the_games_secret_and_from_nothing_that_a_player_is_told():
    def seed(game_id, secret):
        setup = Setup(HouseRules(solo=True))
        return Table(game_id, Shuffle(secret), setup, level=Level.master, time=0).computers_seed

    assert seed("1" * 32, "a") == seed("2" * 32, "a") != seed("1" * 32, "b")
    assert f"{seed('1' * 32, 'a'):x}" not in Shuffle("a").fingerprint

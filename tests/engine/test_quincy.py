from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import cycle, pairwise
from random import Random
from statistics import fmean

import pytest

from cribbage.engine.analysis import deal_chance, option_for, rank_discards, rank_plays
from cribbage.engine.explain.advice import advise
from cribbage.engine.levels import Level
from cribbage.engine.position import LEFT, ME, Position
from cribbage.engine.quincy import choose
from cribbage.rules.actions import Cut, Discard, Play
from cribbage.rules.cards import DECK
from cribbage.rules.errors import IllegalAction
from cribbage.rules.game import replay, start
from cribbage.rules.shuffle import Dealing, Stacked
from cribbage.rules.variants import VARIANTS
from cribbage.rules.view import view
from tests.engine.positions import cards, dealt, met_in_games, pegging


@pytest.mark.parametrize("level", Level)
def test_every_choice_is_legal_and_depends_on_its_arguments_alone(level):
    positions = met_in_games(12)[::9]
    chosen = [choose(position, level, 7) for position in positions]
    for position, choice in zip(positions, chosen, strict=True):
        assert len(set(choice)) == (2 if position.discarding else 1)
        assert set(choice) <= set(position.playable)
    turned = [replace(position, hand=position.hand[::-1]) for position in positions]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda position: choose(position, level, 7), turned)) == chosen


@pytest.mark.parametrize("variant", VARIANTS[1:], ids=str)
def test_so_it_is_in_the_other_games(variant):
    for position, level in zip(met_in_games(2, variant)[::5], cycle(Level)):
        choice = choose(position, level, 7)
        assert len(set(choice)) == (variant.discards if position.discarding else 1)
        assert set(choice) <= set(position.playable)
        assert choose(replace(position, hand=position.hand[::-1]), level, 7) == choice


@pytest.mark.parametrize("level", Level)
def test_a_card_can_be_chosen_after_four_of_a_kind(level):
    position = pegging("2H 9D 9S", "KC 3C", "7S", "2C *2D 2S", dealer=True)
    assert choose(position, level, 0) == cards("2H")


def test_hidden_cards_change_neither_a_choice_nor_a_hint():
    mine, lead = cards("5H 5D JS 2C 3C 9D"), cards("KH")[0]
    others = [card for card in DECK if card not in (*mine, lead, "7S")]
    answers = set()
    for seed in range(6):
        *hidden, other_starter = Random(seed).sample(others, 6)
        theirs = (lead, *hidden)
        unturned = start(Stacked((Dealing((mine, theirs), other_starter),)), dealer=0)
        game = start(Stacked((Dealing((mine, theirs), cards("7S")[0]),)), dealer=0)
        moves = [(1, Discard(theirs[1:3])), (0, Discard(mine[3:5])), (1, Cut()), (1, Play(lead))]
        games = replay(unturned, moves[:1]), replay(game, moves)
        positions = [Position.from_view(view(game, 0)) for game in games]
        choices = tuple(choose(position, level, 1) for position in positions for level in Level)
        answers.add((choices, *(advise(position, hide_count=False) for position in positions)))
    assert len(answers) == 1


def test_there_is_no_position_when_there_is_no_choice():
    hands = (cards("5H 5D JS 2C 3C 9D"), DECK[-6:])
    game = replay(start(Stacked((Dealing(hands, None),)), dealer=0), [(0, Discard(hands[0][:2]))])
    with pytest.raises(IllegalAction, match="no card to choose"):
        Position.from_view(view(game, 0))


@pytest.mark.parametrize("level", Level)
def test_no_level_breaks_up_an_obvious_hand_or_misses_a_winning_card(level):
    winning = pegging("4H 9D 9S KC", "2C 3C", "7S", "4D", dealer=True, scores=(119, 110))
    for seed in range(20):
        assert choose(dealt("4C 5D 5H 6S 9C KD", dealer=False), level, seed) == cards("9C KD")
        assert choose(winning, level, seed) == cards("4H")


def test_easy_overlooks_the_crib_and_hard_does_not():
    position = dealt("5C 5D 7H 8S 8C KD", dealer=False)
    options = rank_discards(position)

    def crib(level):
        return fmean(option_for(options, choose(position, level, n)).crib for n in range(30))

    assert crib(Level.easy) > crib(Level.hard) + 0.3


@pytest.mark.full
def test_each_level_gives_up_less_than_the_one_below():
    positions = [position for position in met_in_games(12) if len(position.hand) >= 3][:300]
    losses = dict.fromkeys(Level, 0)
    for position in positions:
        options = (rank_discards if position.discarding else rank_plays)(position)
        for level in Level:
            losses[level] += options[0].win - option_for(options, choose(position, level, 1)).win
    assert losses["easy"] > losses["medium"] > losses["hard"] > losses["master"]


@pytest.mark.parametrize("scores", [(0, 0), (88, 95), (112, 109)])
@pytest.mark.parametrize("dealer", [True, False])
@pytest.mark.full
def test_the_chance_before_a_deal_is_the_mean_chance_once_it_is_dealt(scores, dealer):
    rng = Random(3)
    hands = [tuple(rng.sample(DECK, 6)) for _ in range(250)]
    after = fmean(rank_discards(Position(int(not dealer), scores, hand))[0].win for hand in hands)
    assert after == pytest.approx(deal_chance(scores, int(not dealer)), abs=0.05)


@pytest.mark.parametrize("scores", [(0, 0), (100, 98)])
@pytest.mark.full
def test_a_discards_chance_is_the_mean_chance_of_the_lead(scores):
    position = dealt("4H 6D 7S 8C 9C KD", dealer=False, scores=scores)
    best = rank_discards(position)[0]
    leads = []
    for starter in (card for card in DECK if card not in position.hand):
        turned = (scores[0], scores[1] + 2 * (starter.rank == 11))
        leads.append(rank_plays(Position(1, turned, best.keep, best.discard, starter))[0].win)
    assert fmean(leads) == pytest.approx(best.win, abs=0.01)


def test_the_chances_of_the_two_seats_add_up_and_rise_with_the_score():
    assert deal_chance((0, 0), ME) == pytest.approx(0.56, abs=0.01)
    assert deal_chance((121, 97), LEFT) == 1
    assert deal_chance((97, 121), ME) == 0
    for theirs in range(0, 121, 10):
        chances = [deal_chance((mine, theirs), ME) for mine in range(121)]
        assert all(b >= a - 1e-6 for a, b in pairwise(chances))
        assert chances[60] + deal_chance((theirs, 60), LEFT) == pytest.approx(1)

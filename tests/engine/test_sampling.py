"""Master for three and four."""

from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage.engine.analysis import deal_chance, holding, option_for, rank_discards, rank_plays
from cribbage.engine.goes import goes
from cribbage.engine.kernels.sampled_deals import DEALT, FAR, STARTER
from cribbage.engine.kernels.sampled_endings import CRIB, PEGS
from cribbage.engine.kernels.sampled_play import NOBODY, empty_pile, lay, packed
from cribbage.engine.kernels.sampled_policy import weigh_cards
from cribbage.engine.master.unseen_cards import numbered
from cribbage.engine.position import LEFT, ME, Position
from cribbage.engine.sampling import players
from cribbage.engine.sampling.beliefs import deals_before_throw, deals_in_play
from cribbage.engine.sampling.endings import Endings
from cribbage.engine.sampling.tables import STEP, shipped
from cribbage.engine.warmup import warm_up
from cribbage.lab.referee import play_game
from cribbage.lab.yardsticks import at_random
from cribbage.rules.cards import DECK
from cribbage.rules.scoring import score_hand
from cribbage.rules.variants import PARTNERS, THREE_HAND, variant_named
from tests.engine.positions import cards, dealt_in, met_in_games, pegging_in

both_games = pytest.mark.parametrize("variant", [THREE_HAND, PARTNERS], ids=str)


@pytest.fixture(autouse=True)
def _kernels():
    warm_up(THREE_HAND)


@both_games
def test_the_kernel_takes_turns_and_pegs_as_the_rules_do(variant):
    games = (play_game([at_random] * 3, "abc", str(n), 0, n, variant) for n in range(6))
    for deal in (deal for game in games for deal in game.deals[:-1]):
        hands = np.array([packed(numbered(deal.kept(seat))) for seat in range(variant.seats)])
        pile, pegs = empty_pile(0, deal.pone), [0] * variant.seats
        for played in deal.plays:
            assert pile.turn == played.seat
            pile, points = lay(hands, pile, played.card.rank)
            pegs[played.seat] += points
        assert pile.turn == NOBODY
        for award in deal.awards:
            pegs[award.seat] -= award.points * (award.part == "play")
        assert not any(pegs)


@both_games
def test_every_sampled_deal_agrees_with_the_cards_seen_and_with_each_go(variant):
    for position in met_in_games(2, variant)[::6]:
        if position.discarding:
            continue
        deals = deals_in_play(shipped(variant.game), position, 30)
        assert all(len(set(deal)) == len(deal) for deal in deals.tolist())
        assert (deals[:, STARTER] == DECK.index(position.starter)).all()
        for chair in range(1, variant.seats):
            laid = numbered(position.laid_by(chair))
            kept = deals[:, chair * DEALT :][:, : variant.kept]
            assert (kept[:, : len(laid)] == laid).all()
            room = max((go.room for go in goes(position) if go.by == chair), default=0)
            assert (kept[:, len(laid) :] // 4 >= room).all()


def test_a_plain_player_leads_the_card_that_invites_least(monkeypatch):
    monkeypatch.setattr(players, "OPPONENT", players.Manner(0.1, plainness=1))
    policy = players.policy_around_me(shipped(THREE_HAND.game), THREE_HAND)
    hand = cards("KS 9H 5D 4C")
    weigh_cards(policy, np.full(3, packed(numbered(hand))), empty_pile(0, LEFT), FAR)
    assert (hand[policy.appeals.argmax()], hand[policy.appeals.argmin()]) == cards("4C 5D")


def test_a_score_declined_makes_its_card_unlikely():
    def chance_of_a_five(lead):
        position = pegging_in(THREE_HAND, "2C 3D 7H", "9C", "8S", f"0{lead} 1AH 2AD", dealt_by=2)
        return holding(position, LEFT)([4])

    assert chance_of_a_five("KH") < chance_of_a_five("6H") / 2


@both_games
def test_a_throws_figures_are_those_of_the_rules_and_of_its_deals(variant):
    position, tables = dealt_in(variant, "5H 6H 9H KH JC", 2), shipped(variant.game)
    option = option_for(rank_discards(position), cards("KH"))
    starters = [card for card in DECK if card not in position.hand]
    assert option.hand == pytest.approx(fmean(score_hand(option.keep, s).total for s in starters))
    deals = deals_before_throw(tables, position, 200 * len(starters))
    means = Endings(tables, position).of(deals).mean(axis=0)
    assert option.crib == pytest.approx(means[CRIB], abs=0.1)
    others = means[PEGS + 1 : PEGS + variant.sides].mean()
    assert option.pegging == pytest.approx(means[PEGS] - others, abs=0.5)


def test_ranks_alone_make_no_flush():
    (best, *_) = rank_discards(dealt_in(PARTNERS, "2 4 8 Q K", ME))
    assert best.spread[0][0] == 0


def test_a_five_goes_to_a_partners_crib_and_not_to_an_opponents():
    throws = [rank_discards(dealt_in(PARTNERS, "5H 7C 8D 9S 2H", n))[0].cards for n in range(4)]
    assert [throw == cards("5H") for throw in throws] == [True, False, True, False]


def test_with_three_the_leader_is_minded():
    def cost_of_a_five(scores):
        options = rank_plays(pegging_in(THREE_HAND, "4C 5D 9H KS", "2C", "8S", "", 2, scores))
        return 1 - option_for(options, cards("5D")).win / options[0].win

    assert cost_of_a_five((80, 90, 40)) > cost_of_a_five((80, 40, 90)) + 0.02


@both_games
def test_the_chances_of_the_sides_add_up_and_only_the_distance_to_go_matters(variant):
    scores, short = (70, 88, 81)[: variant.sides], variant_named(variant.game, 61)
    chances = [
        deal_chance(scores[side:] + scores[:side], (1 - side) % variant.seats, variant)
        for side in range(variant.sides)
    ]
    assert sum(chances) == pytest.approx(1)
    assert chances[0] == deal_chance(tuple(score - 60 for score in scores), 1, short)
    assert deal_chance((scores[0] + 1, *scores[1:]), 1, variant) > chances[0]


@both_games
@pytest.mark.parametrize("scores", [(0, 0, 0), (110, 106, 112)])
@pytest.mark.full
def test_the_chance_before_a_deal_is_the_mean_chance_once_it_is_dealt(variant, scores):
    rng, scores = Random(3), scores[: variant.sides]
    dealt = (Position(1, scores, tuple(rng.sample(DECK, 5)), variant=variant) for _ in range(30))
    after = fmean(rank_discards(position)[0].win for position in dealt)
    assert after == pytest.approx(deal_chance(scores, 1, variant), abs=0.07)


@both_games
def test_stakes_change_what_a_card_is_worth_and_not_its_chance_to_win(variant):
    def ranked(scores, stakes):
        position = pegging_in(variant, "4C 5D 9H KS", "2C", "8S", "", variant.seats - 1, scores)
        return sorted(rank_plays(replace(position, stakes=stakes)), key=lambda option: option.card)

    ahead, behind = (112, 72, 72)[: variant.sides], (72, 112, 95)[: variant.sides]
    for scores, sign in ((ahead, 1), (behind, -1)):
        for plain, staked in zip(ranked(scores, (1, 1, 1)), ranked(scores, (1, 2, 3)), strict=True):
            assert plain.value == pytest.approx(plain.win)
            assert staked.win == plain.win
            assert sign * (staked.value - staked.win) > 0.1


@both_games
def test_the_network_adds_up_exactly_on_any_processor(variant):
    tables = shipped(variant.game)
    assert not (tables.weights % STEP).any()
    assert not (tables.outputs % STEP).any()
